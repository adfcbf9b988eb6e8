--- `:checkhealth fuge`
local M = {}

---@param executable string
local function check_server(executable)
  if vim.fn.executable(executable) == 0 then
    vim.health.error(('`%s` was not found'):format(executable), 'Put fuge on $PATH, or set `cmd`: :help fuge-setup')
    return
  end
  local result = vim.system({ executable, 'info' }, { text = true }):wait(10000)
  if result.code ~= 0 then
    vim.health.error(('`%s info` failed: %s'):format(executable, result.stderr))
    return
  end
  vim.health.ok(vim.fn.exepath(executable))
  vim.health.info(vim.trim(result.stdout))
end

function M.check()
  vim.health.start('fuge')
  if vim.fn.has('nvim-0.11.2') == 0 then
    vim.health.error('fuge needs Neovim 0.11.2 or later')
    return
  end

  local command = vim.lsp.config.fuge.cmd
  if type(command) == 'table' then
    check_server(command[1])
  end

  if vim.lsp.is_enabled('fuge') then
    vim.health.ok('enabled')
  else
    vim.health.warn('not enabled', "Add vim.lsp.enable('fuge') to init.lua")
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'fuge' })) do
    local buffers = vim.tbl_count(client.attached_buffers)
    vim.health.ok(('running for %d buffer(s) in %s'):format(buffers, client.root_dir or 'no project'))
  end
end

return M
