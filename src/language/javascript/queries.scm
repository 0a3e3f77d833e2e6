(call_expression
  function: (_) @_read
  arguments: (arguments . (_) @input-path)
  (#match? @_read "(readFileSync|createReadStream)$")
  (#not-match? @input-path "^(0|.\\.?/?dev/stdin.)$"))

(call_expression
  function: (_) @_exit
  arguments: (arguments . (_) @exit-status)
  (#eq? @_exit "process.exit"))

(call_expression
  function: (_) @_write
  arguments: (arguments . (_) @output-path)
  (#match? @_write "(writeFileSync|appendFileSync|createWriteStream)$")
  (#not-match? @output-path "^([12]|.*\\.fd|./dev/std(out|err).)$"))
