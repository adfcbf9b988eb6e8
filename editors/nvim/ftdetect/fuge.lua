-- A server attaches by file type, and Neovim has none for these. `setfiletype` leaves another plugin's choice alone.
local FILETYPES = {
  asciidoc = '*.asc',
  docbk = { '*.dbk', '*.docbook' },
  json = { '*.arb', '*.xcstrings' },
  markdown = '*.mdx',
  rst = '*.rest',
  strings = '*.strings',
  text = '*.vtt',
  xml = { '*.dita', '*.ditamap', '*.mqxliff', '*.mxliff', '*.resw', '*.resx', '*.sdlxliff', '*.stringsdict', '*.tmx' },
}

for filetype, pattern in pairs(FILETYPES) do
  vim.api.nvim_create_autocmd({ 'BufNewFile', 'BufRead' }, { pattern = pattern, command = 'setfiletype ' .. filetype })
end
