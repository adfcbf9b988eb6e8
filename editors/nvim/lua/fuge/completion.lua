--- Opens Neovim's own popup while a compound is typed.
local M = {}

local LETTERS = vim.fn.split('abcdefghijklmnopqrstuvwxyzäöüßABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ', [[\zs]])

--- Modules of completion plugins, which ask the server themselves. A second popup would cover theirs.
local OTHER_ENGINES = { 'blink.cmp', 'cmp', 'coq', 'mini.completion' }

---@return boolean
local function is_wanted()
  if vim.g.fuge_autocomplete ~= nil then
    return vim.g.fuge_autocomplete ~= false and vim.g.fuge_autocomplete ~= 0
  end
  return not vim.iter(OTHER_ENGINES):any(function(module)
    return package.loaded[module] ~= nil
  end)
end

---@param client vim.lsp.Client
---@param buffer integer
function M.attach(client, buffer)
  if not is_wanted() then
    return
  end
  client.server_capabilities.completionProvider.triggerCharacters = LETTERS
  -- Without these, Neovim would insert the first item unasked, and Enter would not make a new line.
  vim.api.nvim_buf_call(buffer, function()
    vim.cmd('setlocal completeopt+=menuone completeopt+=noselect completeopt-=longest')
  end)
  vim.lsp.completion.enable(true, client.id, buffer, {
    autotrigger = true,
    -- The typed letters are no prefix of the item, so the popup would drop it at the next letter.
    convert = function(item)
      return vim.tbl_get(item, 'data', 'source') == 'fuge' and { equal = 1 } or {}
    end,
  })
end

return M
