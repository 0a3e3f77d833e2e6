(call_expression
  function: (_) @_open
  arguments: (argument_list . (_) @input-path . (string_literal) @_mode)
  (#match? @_open "^(std::)?(fopen|freopen)$")
  (#match? @_mode "^\"r"))

(call_expression
  function: (identifier) @_open
  arguments: (argument_list . (_) . (_) @input-path . (string_literal) @_mode)
  (#any-of? @_open "fopen_s" "freopen_s")
  (#match? @_mode "^\"r"))

(call_expression
  function: (_) @_open
  arguments: (argument_list (_) @output-path . (string_literal) . (identifier) @_stream .)
  (#match? @_open "^(std::)?freopen(_s)?$")
  (#eq? @_stream "stdout"))

(call_expression
  function: (_) @_open
  arguments: (argument_list (_) @output-path . (string_literal) @_mode .)
  (#match? @_open "^(std::)?fopen(_s)?$")
  (#match? @_mode "^\"[wa]"))

((function_definition
  type: (primitive_type) @_type
  declarator: (function_declarator declarator: (identifier) @_name)) @void-main
  (#eq? @_type "void")
  (#eq? @_name "main"))

(function_definition
  declarator: (function_declarator declarator: (identifier) @_name)
  body: (compound_statement (return_statement (_) @exit-status))
  (#eq? @_name "main"))

(call_expression
  function: (identifier) @_exit
  arguments: (argument_list (_) @exit-status)
  (#eq? @_exit "exit"))

((declaration
  (init_declarator declarator: (array_declarator) value: (initializer_list) @_zeros) @zeroed-array) @zeroed-declaration
  (#match? @_zeros "^([{},0\\s]|false)*$"))

; Local variables that are declared with no value, and are wide enough to hold a mark that says so.
(compound_statement
  (declaration . type: (_) @_type declarator: (identifier) @unset-variable) @unset-declaration
  (#match? @_type "^(bool|int|long( long)?( int)?)$"))

(compound_statement) @block

; Where a variable's value is certainly used. `cin >> x` sets it, and `(T) &x` can be taken for a binary `&`.
(update_expression argument: (identifier) @read)
(unary_expression argument: (identifier) @read)
(binary_expression left: (identifier) @read)
((binary_expression operator: _ @_operator right: (identifier) @read) (#not-any-of? @_operator ">>" "&"))
((assignment_expression left: (identifier) @read operator: _ @_operator) (#not-eq? @_operator "="))
(if_statement condition: (_ (identifier) @read))
(while_statement condition: (_ (identifier) @read))
(call_expression
  function: (_) @_function
  arguments: (argument_list (identifier) @read)
  (#match? @_function "^(std::)?(printf|max|min)$"))

((call_expression function: (identifier) @windows-only)
  (#match? @windows-only "^([fs]?(scanf|printf)_s|(gets|fopen|freopen|memcpy|str(n?cpy|cat|tok))_s|_?itoa|_?strrev)$"))
((system_lib_string) @windows-only (#match? @windows-only "(?i)^<(conio|crtdbg|direct|intrin|io|tchar|windows)[.]h>$"))

(function_declarator declarator: (identifier) @defined)
(init_declarator declarator: (identifier) @defined)
(preproc_def name: (identifier) @defined)
(preproc_function_def name: (identifier) @defined)

((sized_type_specifier) @long (#match? @long "^((un)?signed )?long( int)?$"))
((number_literal) @long (#match? @long "(?i)^[^.l]*lu?$"))
