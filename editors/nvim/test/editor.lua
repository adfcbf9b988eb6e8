--- Drives a second Neovim through its keyboard, as a user would.
local Editor = {}
Editor.__index = Editor

local PLUGIN = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(debug.getinfo(1, 'S').source:sub(2))))
local PATIENCE_MS = 30000

--- `setup` is the user's whole configuration. By default it is the plugin and its one line.
function Editor.start(home, file, setup)
  setup = setup or ("vim.opt.runtimepath:append(%q) vim.lsp.enable('fuge')"):format(PLUGIN)
  local command = { vim.v.progpath, '--clean', '--embed', '--headless', '-n', '--cmd', 'lua ' .. setup, file }
  local env = { XDG_CONFIG_HOME = home .. '/config', XDG_STATE_HOME = home .. '/state', LC_ALL = 'C.UTF-8' }
  local editor = setmetatable({ channel = vim.fn.jobstart(command, { rpc = true, cwd = home, env = env }) }, Editor)
  editor:await('#vim.lsp.get_clients({ bufnr = 0 })', 1)
  return editor
end

function Editor:get(expression)
  return vim.rpcrequest(self.channel, 'nvim_exec_lua', 'return ' .. expression, {})
end

function Editor:press(keys)
  vim.rpcrequest(self.channel, 'nvim_input', keys)
end

--- Letter by letter, at the pace of a fast typist.
function Editor:type(text)
  for _, letter in ipairs(vim.fn.split(text, [[\zs]])) do
    self:press(letter)
    vim.wait(80)
  end
end

function Editor:await(expression, expected)
  local last
  local arrived = vim.wait(PATIENCE_MS, function()
    last = self:get(expression)
    return vim.deep_equal(last, expected)
  end, 20)
  assert(arrived, ('%s is %s, not %s'):format(expression, vim.inspect(last), vim.inspect(expected)))
end

function Editor:await_lines(lines)
  self:await('vim.api.nvim_buf_get_lines(0, 0, -1, true)', lines)
end

--- The buffer's text under each diagnostic.
function Editor:await_flagged(words)
  self:await(
    [[vim.tbl_map(function(d)
      return vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
    end, vim.diagnostic.get(0))]],
    words
  )
end

--- Opens the code actions with Neovim's own key, and picks one. Only the menu itself is replaced.
function Editor:choose_action(title)
  self:get(([[rawset(vim.ui, 'select', function(items, _, choose)
    vim.g.chosen = vim.iter(items):find(function(item) return item.action.title == %q end)
    choose(vim.g.chosen)
  end)]]):format(title) .. ' and nil')
  self:press('gra')
  self:await('vim.g.chosen and vim.g.chosen.action.title', title)
end

function Editor:quit()
  self:await('vim.v.errmsg', '')
  self:press('<Esc>:qall!<CR>')
  assert(vim.fn.jobwait({ self.channel }, PATIENCE_MS)[1] == 0, 'Neovim did not quit cleanly')
end

return Editor
