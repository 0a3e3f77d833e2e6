
(compound_statement [(for_range_loop) (try_statement)] @statement)
((for_range_loop body: (_) @bare) (#not-match? @bare "^\\{"))
(for_range_loop) @loop @scope
(function_definition body: (compound_statement (for_range_loop) @last-loop .))

(function_declarator declarator: (field_identifier) @defined)
(translation_unit (alias_declaration name: (_) @assigned) @declaration)

; A lambda may not have captured the variables.
(lambda_expression) @opaque @scope
((function_definition (type_qualifier) @_qualifier) @opaque (#eq? @_qualifier "constexpr"))

(declaration_list) @scope
(reference_declarator (identifier) @assigned @variable)

; `vector<vector<int>> a(n, vector<int>(m))` may read as a function's declaration.
(compound_statement (declaration declarator: (function_declarator declarator: (identifier) @assigned @variable @container)))

(declaration
  type: [(qualified_identifier) (template_type) (type_identifier) (placeholder_type_specifier)]
  declarator: [
    (identifier) @container
    (init_declarator declarator: [(identifier) @container (reference_declarator (identifier) @container)])
  ])

(parameter_declaration
  type: [(qualified_identifier) (template_type) (type_identifier)]
  declarator: [(identifier) @container (reference_declarator (identifier) @container)])

(field_declaration type: [(qualified_identifier) (template_type) (type_identifier)] declarator: (field_identifier) @container)

; A local array may be of variable length, which no template takes.
(translation_unit (declaration
  type: [(qualified_identifier) (template_type) (type_identifier)]
  declarator: [
    (array_declarator declarator: (identifier) @container)
    (init_declarator declarator: (array_declarator declarator: (identifier) @container))
  ]))
