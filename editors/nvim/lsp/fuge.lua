---@type vim.lsp.Config
return {
  cmd = { 'fuge', 'lsp' },
  filetypes = {
    'fluent',
    'html',
    'jproperties',
    'json',
    'jsonc',
    'markdown',
    'markdown.mdx',
    'mdx',
    'pandoc',
    'plaintex',
    'po',
    'quarto',
    'rmd',
    'rst',
    'srt',
    'tex',
    'text',
    'typst',
    'vtt',
    'xhtml',
    'xml',
    'yaml',
  },
  root_markers = { 'fuge.toml', '.git' },
  on_attach = function(client, buffer)
    require('fuge.completion').attach(client, buffer)
  end,
}
