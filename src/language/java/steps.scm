(block [
  (break_statement) (continue_statement) (do_statement) (enhanced_for_statement) (expression_statement) (for_statement)
  (if_statement) (local_variable_declaration) (return_statement) (switch_expression) (throw_statement) (try_statement)
  (try_with_resources_statement) (while_statement)
] @statement)
(constructor_body [
  (enhanced_for_statement) (expression_statement) (for_statement) (if_statement) (local_variable_declaration)
  (while_statement)
] @statement)

; A label must stay on its loop, so a labelled loop is one statement.
(block (labeled_statement) @statement @loop)

([
  (if_statement consequence: (_) @bare)
  (if_statement alternative: (_) @bare)
  (for_statement body: (_) @bare)
  (enhanced_for_statement body: (_) @bare)
  (while_statement body: (_) @bare)
  (do_statement body: (_) @bare)
] (#not-match? @bare "^\\{"))

[(do_statement) (enhanced_for_statement) (for_statement) (while_statement)] @loop
(method_declaration body: (block [
  (enhanced_for_statement)
  (for_statement condition: (binary_expression))
  (while_statement condition: (parenthesized_expression [(binary_expression) (unary_expression) (method_invocation)]))
] @last-loop .))

[(method_declaration name: (identifier) @defined) (constructor_declaration)] @function
(field_declaration) @declaration

; These may use only the local variables that never change.
(lambda_expression) @opaque
(static_initializer) @opaque
(object_creation_expression (class_body) @opaque)
(block (class_declaration) @opaque)

[(identifier) (type_identifier)] @name
(variable_declarator name: (identifier) @assigned)
(assignment_expression left: [(identifier) @assigned (field_access field: (_) @assigned)])
(update_expression (identifier) @assigned)

(method_invocation name: (_) @print (#match? @print "^(print|println|printf|write)$"))
(method_invocation name: (_) @push (#match? @push "^(add|addLast|addFirst|offer|offerLast|push)$"))
(return_statement (_)) @return

[(block) (constructor_body) (constructor_declaration) (for_statement) (method_declaration) (switch_block)] @scope
[(class_body) (enum_body) (interface_body)] @open-scope
(variable_declarator name: (identifier) @variable)
(formal_parameter name: (identifier) @variable)

([
  (local_variable_declaration type: [(array_type) (generic_type) (type_identifier)] @_type (variable_declarator name: (_) @grid))
  (field_declaration type: [(array_type) (generic_type) (type_identifier)] @_type (variable_declarator name: (_) @grid))
  (formal_parameter type: [(array_type) (generic_type) (type_identifier)] @_type name: (_) @grid)
] (#not-match? @_type "^(Buffered.*|Scanner|String|StringBuilder|StringTokenizer)$"))
(variable_declarator name: (_) @grid dimensions: (_))
(formal_parameter name: (_) @grid dimensions: (_))

(local_variable_declaration type: [(array_type) (generic_type) (type_identifier)] (variable_declarator !value) @unset)
(local_variable_declaration (variable_declarator dimensions: (_) !value) @unset)

((field_declaration (variable_declarator name: (_) @instance)) @_field
  (#not-match? @_field "^[\\w\\s]*\\bstatic\\b"))
(method_declaration (modifiers "static")) @static
; A final field cannot be read here until it is set.
(constructor_declaration) @static
