; open(PATH) and open(PATH, "r"), but not a descriptor or a file to write.
(call
  function: (identifier) @_open
  arguments: (argument_list . (_) @input-path) @_arguments
  (#eq? @_open "open")
  (#not-match? @input-path "^[0-9]+$|fileno|/dev/stdin")
  (#not-match? @_arguments "['\"][wax][bt+]*['\"]"))

(call
  function: (_) @_exit
  arguments: (argument_list . (_) @exit-status)
  (#any-of? @_exit "exit" "quit" "sys.exit" "os._exit"))

(call
  function: (identifier) @_open
  arguments: (argument_list . (_) @output-path) @_arguments
  (#eq? @_open "open")
  (#not-match? @output-path "^[0-9]+$|fileno|/dev/std")
  (#match? @_arguments "['\"][wa][bt+]*['\"]"))

; The statements whose annotations the judge's Python evaluates. Those of local variables never are.
[(module (_) @annotated) (block [(function_definition) (decorated_definition)] @annotated)]
(class_definition body: (block (expression_statement) @annotated))
(function_definition return_type: (type) @annotation)
(parameters (_ type: (type) @annotation))
(module (expression_statement (assignment type: (type) @annotation)))
(class_definition body: (block (expression_statement (assignment type: (type) @annotation))))
