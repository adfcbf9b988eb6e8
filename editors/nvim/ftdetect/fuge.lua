-- A server attaches by file type, and Neovim has none for these. `setfiletype` leaves another plugin's choice alone.
local FILETYPES = {
  json = '*.arb',
  markdown = '*.mdx',
  text = '*.vtt',
  xml = { '*.mqxliff', '*.mxliff', '*.resx', '*.sdlxliff', '*.tmx' },
}

for filetype, pattern in pairs(FILETYPES) do
  vim.api.nvim_create_autocmd({ 'BufNewFile', 'BufRead' }, { pattern = pattern, command = 'setfiletype ' .. filetype })
end
