(compound_statement [
  (break_statement) (continue_statement) (declaration) (do_statement) (expression_statement) (for_statement)
  (if_statement) (return_statement) (switch_statement) (while_statement)
] @statement)

([
  (if_statement consequence: (_) @bare)
  (else_clause (statement) @bare)
  (for_statement body: (_) @bare)
  (while_statement body: (_) @bare)
] (#not-match? @bare "^\\{"))

; A loop that a macro writes reads as a call without its semicolon, and nothing may come between it and its body.
(compound_statement (expression_statement) @_macro @loop . (_) @opaque
  (#not-match? @_macro ";$"))

[(do_statement) (for_statement) (while_statement)] @loop
(function_definition body: (compound_statement [(for_statement) (while_statement)] @last-loop .))

(function_definition) @function
(function_declarator declarator: (identifier) @defined)
(translation_unit [(declaration) (preproc_def) (preproc_function_def) (type_definition)] @declaration)

[(identifier) (type_identifier) (field_identifier)] @name
(declaration declarator: (identifier) @assigned @variable)
(init_declarator declarator: (identifier) @assigned @variable)
(array_declarator declarator: (identifier) @assigned @variable)
(pointer_declarator declarator: (identifier) @assigned @variable)
(parameter_declaration declarator: (identifier) @variable)
(preproc_def name: (_) @assigned)
(preproc_function_def name: (_) @assigned)
(type_definition declarator: (type_identifier) @assigned)
(assignment_expression left: (identifier) @assigned)
(update_expression (identifier) @assigned)

((identifier) @print (#any-of? @print "printf" "puts" "cout"))
(call_expression function: (_) @push (#match? @push "(?i)push|enqueue|emplace"))
(return_statement (_)) @return

[(compound_statement) (field_declaration_list) (for_statement) (function_definition)] @scope
(declaration declarator: (function_declarator parameters: (_) @scope))

(field_declaration declarator: [
  (field_identifier) @field @variable
  (array_declarator declarator: [(field_identifier) @field @variable (array_declarator declarator: (_) @field @variable)])
])
(subscript_expression argument: (field_expression argument: (identifier)) @member)

(array_declarator declarator: [
  (array_declarator declarator: [(identifier) (field_identifier)] @array)
  (parenthesized_declarator (pointer_declarator declarator: (identifier) @array))
])

(_
  type: [(primitive_type) (sized_type_specifier)]
  declarator: [
    (array_declarator declarator: [(identifier) (field_identifier)] @flat)
    (init_declarator declarator: (array_declarator declarator: (identifier) @flat))
    (pointer_declarator declarator: (pointer_declarator declarator: (identifier) @rows))
    (init_declarator declarator: (pointer_declarator declarator: (pointer_declarator declarator: (identifier) @rows)))
  ]
  (#not-match? @rows "^argv$"))
