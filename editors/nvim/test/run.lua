--- Run from the repository root, with fuge on $PATH: nvim --clean --headless -l editors/nvim/test/run.lua
local Editor = dofile('editors/nvim/test/editor.lua')

local tests = {}

local function test(name, lines, body)
  table.insert(tests, { name = name, lines = lines, body = body })
end

local FIRST_ITEM = "vim.fn.pumvisible() == 1 and vim.fn.complete_info({ 'items' }).items[1].word"

test('a finding after an emoji is at the right place, and is fixed', { '😀 Mein Arbeitzimmer ist hell.' }, function(editor)
  editor:await_flagged({ 'Arbeitzimmer' })
  editor:press(']d')
  editor:choose_action('Change to „Arbeitszimmer“')
  editor:await_lines({ '😀 Mein Arbeitszimmer ist hell.' })
  editor:await_flagged({})
end)

test('the example letter has one finding, and its fix', vim.fn.readfile('examples/brief.md'), function(editor)
  editor:await_flagged({ 'Arbeitzimmer' })
  editor:press(']d')
  editor:choose_action('Change to „Arbeitszimmer“')
  local letter = table.concat(vim.fn.readfile('examples/brief.md'), '\n')
  editor:await_lines(vim.split(letter:gsub('Mein Arbeitzimmer', 'Mein Arbeitszimmer'), '\n'))
end)

for _, typed in ipairs({ 'Arbeitzi', 'Arbeit+Zi', 'Arbeitzimm' }) do
  test('the popup opens by itself, and completes ' .. typed, { '😀 Mein' }, function(editor)
    editor:type('A ' .. typed)
    editor:await(FIRST_ITEM, 'Arbeitszimmer')
    editor:await_lines({ '😀 Mein ' .. typed })
    editor:press('<C-n><C-y>')
    editor:await_lines({ '😀 Mein Arbeitszimmer' })
  end)
end

test('the popup closes when the word is finished', { '' }, function(editor)
  editor:type('iArbeitszi')
  editor:await(FIRST_ITEM, 'Arbeitszimmer')
  editor:type('mmer')
  editor:await(FIRST_ITEM, false)
end)

for keys, lines in pairs({
  ['<CR>'] = { 'Arbeitszi', '' },
  ['<Tab>'] = { 'Arbeitszi\t' },
  ['<Down><CR>'] = { 'Arbeitszimmer' },
}) do
  test('the popup takes a key only once the user has moved into it: ' .. keys, { '' }, function(editor)
    editor:press(':set noexpandtab softtabstop=0<CR>')
    editor:type('iArbeitszi')
    editor:await(FIRST_ITEM, 'Arbeitszimmer')
    editor:press(keys)
    editor:await_lines(lines)
  end)
end

test('asking on every letter leaves wrapping, repeating and undoing alone', { '' }, function(editor)
  editor:press(':set textwidth=12<CR>')
  editor:type('oDas ist ein Haus')
  editor:press('<Esc>.')
  editor:await_lines({ '', 'Das ist ein', 'Haus', 'Das ist ein', 'Haus' })
  editor:press('uu')
  editor:await_lines({ '' })
end)

test('hover shows the parts', { '😀 Arbeitszimmer' }, function(editor)
  editor:press('$K')
  local preview = 'vim.b.lsp_floating_preview'
  local lines = ('vim.fn.getbufline(vim.fn.winbufnr(%s), 1, "$")'):format(preview)
  editor:await(('%s and vim.list_contains(%s, "Arbeit +s Zimmer")'):format(preview, lines), true)
end)

test('a selection is joined', { '😀 Arbeit Zimmer hier' }, function(editor)
  editor:press('fAv2e')
  editor:choose_action('Join into „Arbeitszimmer“')
  editor:await_lines({ '😀 Arbeitszimmer hier' })
end)

test('an accepted word stays accepted after a restart', { 'Das Arbeitzimmer im Heimatsland' }, function(editor, home)
  editor:await_flagged({ 'Arbeitzimmer', 'Heimatsland' })
  editor:press(']d')
  editor:choose_action('Accept „Arbeitzimmer“ in this project')
  editor:await_flagged({ 'Heimatsland' })
  local restarted = Editor.start(home, 'text.md')
  restarted:await_flagged({ 'Heimatsland' })
  restarted:quit()
end)

test('translation files are checked, whatever Neovim takes them for', { '' }, function(editor, home)
  vim.fn.writefile({ 'msgid "Arbeitzimmer"', 'msgstr "Das Heimatsland"' }, home .. '/de.po')
  vim.fn.writefile({ '{"@@locale": "de", "room": "Das Arbeitzimmer"}' }, home .. '/app.arb')
  editor:press(':edit de.po<CR>')
  editor:await_flagged({ 'Heimatsland' })
  editor:press(':edit app.arb<CR>')
  editor:await_flagged({ 'Arbeitzimmer' })
end)

test('the server attaches to every extension that it reads', { '' }, function(editor)
  -- A test of the library holds this list to its formats.
  local known = vim.json.decode(table.concat(vim.fn.readfile('editors/vscode/src/documents.json')))
  local missed = vim.tbl_filter(function(extension)
    editor:get(('vim.cmd.edit(%q)'):format('a.' .. extension))
    return not editor:get('vim.list_contains(vim.lsp.config.fuge.filetypes, vim.bo.filetype)')
  end, known.extensions)
  assert(#missed == 0, 'not attached to ' .. table.concat(missed, ', '))
end)

test('the health check passes, and the help opens', { '' }, function(editor, home)
  editor:press(':checkhealth fuge<CR>')
  editor:await([[vim.fn.search('engine: ', 'nw') > 0 and vim.fn.search('OK running for 1 ', 'nw') > 0]], true)
  editor:await([[vim.fn.search('ERROR', 'nw') + vim.fn.search('WARNING', 'nw')]], 0)
  vim.fn.mkdir(home .. '/doc')
  assert(vim.uv.fs_copyfile('editors/nvim/doc/fuge.txt', home .. '/doc/fuge.txt'))
  editor:press(':helptags doc | set runtimepath+=. | help fuge-setup<CR>')
  editor:await("vim.fn.expand('%:t')", 'fuge.txt')
end)

test('the lines in the docs work without the plugin', { 'Das Arbeitzimmer' }, function(_, home)
  local docs = table.concat(vim.fn.readfile('docs/editors.md'), '\n')
  local bare = Editor.start(home, 'text.md', assert(docs:match('```lua\n(vim%.lsp%.config%(.-)```')))
  bare:await_flagged({ 'Arbeitzimmer' })
  bare:quit()
end)

local failed = 0
for _, case in ipairs(tests) do
  local home = vim.fn.tempname()
  vim.fn.mkdir(home .. '/.git', 'p')
  vim.fn.writefile(case.lines, home .. '/text.md')
  local ok, problem = pcall(function()
    local editor = Editor.start(home, 'text.md')
    case.body(editor, home)
    editor:quit()
  end)
  io.write(ok and 'ok      ' or 'FAILED  ', case.name, ok and '' or '\n' .. problem, '\n')
  failed = failed + (ok and 0 or 1)
end
io.write(('neovim: %d passed, %d failed\n'):format(#tests - failed, failed))
vim.cmd.cquit({ count = failed })
