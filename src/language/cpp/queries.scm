
; ifstream in(PATH), which reads as a function's declaration if PATH is a name, and in.open(PATH).
(declaration
  type: (_) @_type
  declarator: [
    (init_declarator value: (argument_list . (_) @input-path))
    (init_declarator value: (initializer_list . (_) @input-path))
    (function_declarator parameters: (parameter_list . (_) @input-path))
  ]
  (#match? @_type "^(std::)?i?fstream$"))

(declaration
  type: (_) @_type
  declarator: [
    (init_declarator value: (argument_list . (_) @output-path))
    (init_declarator value: (initializer_list . (_) @output-path))
    (function_declarator parameters: (parameter_list . (_) @output-path))
  ]
  (#match? @_type "^(std::)?ofstream$"))

; A query cannot see the stream's type here, so it goes by the names of the stream and the file.
((call_expression
  function: (field_expression field: (field_identifier) @_method)
  arguments: (argument_list . (_) @input-path)) @_call
  (#eq? @_method "open")
  (#not-match? @_call "(?i)^of|^[^(]*out|out[^/\\\\]*$"))

((call_expression
  function: (field_expression field: (field_identifier) @_method)
  arguments: (argument_list . (_) @output-path)) @_call
  (#eq? @_method "open")
  (#match? @_call "(?i)^of|^[^(]*out|out[^/\\\\]*$"))

; The end of a range, as in fill(&board[0][0], &board[N][0], 0).
(call_expression
  function: (_) @_algorithm
  arguments: (argument_list . (_) . [(pointer_expression) (subscript_expression)] @range-end)
  (#match? @_algorithm "^(std::)?(copy|fill|sort)$")
  (#match? @range-end "^&?[A-Za-z0-9_]+\\["))

((call_expression function: (_) @_function arguments: (argument_list (_) @_value)) @unsynchronising
  (#match? @_function "sync_with_stdio$")
  (#any-of? @_value "false" "0" "NULL"))

((binary_expression left: (_) @cpp-input operator: ">>") (#any-of? @cpp-input "cin" "std::cin"))
((binary_expression left: (_) @cpp-output operator: "<<") (#any-of? @cpp-output "cout" "std::cout"))
((call_expression function: (_) @c-input) (#match? @c-input "^(std::)?(scanf|getchar)$"))
((call_expression function: (_) @c-output) (#match? @c-output "^(std::)?(printf|puts|putchar)$"))

(function_definition declarator: (function_declarator declarator: (_) @function-name)) @function
(call_expression function: (identifier) @called)
(call_expression function: (field_expression field: (_) @called))
[(preproc_if) (preproc_ifdef)] @conditional
