(program [
  (do_statement) (expression_statement) (for_in_statement) (for_statement) (if_statement) (lexical_declaration)
  (try_statement) (variable_declaration) (while_statement)
] @statement)
(statement_block [
  (break_statement) (continue_statement) (do_statement) (expression_statement) (for_in_statement) (for_statement)
  (if_statement) (lexical_declaration) (return_statement) (switch_statement) (throw_statement) (try_statement)
  (variable_declaration) (while_statement)
] @statement)

; A label must stay on its loop, so a labelled loop is one statement.
[(program (labeled_statement) @statement @loop) (statement_block (labeled_statement) @statement @loop)]

([
  (if_statement consequence: (_) @bare)
  (else_clause (statement) @bare)
  (for_statement body: (_) @bare)
  (for_in_statement body: (_) @bare)
  (while_statement body: (_) @bare)
] (#not-match? @bare "^\\{"))

[(do_statement) (for_in_statement) (for_statement) (while_statement)] @loop
(function_declaration body: (statement_block [(for_in_statement) (for_statement) (while_statement)] @last-loop .))
(arrow_function body: (statement_block [(for_in_statement) (for_statement) (while_statement)] @last-loop .))

[
  (function_declaration name: (_) @defined)
  (method_definition name: (_) @defined)
  (variable_declarator name: (identifier) @defined value: [(arrow_function) (function_expression)])
] @function
(arguments [(arrow_function) (function_expression)] @function)
(parenthesized_expression [(arrow_function) (function_expression)] @function)

[(identifier) (property_identifier) (shorthand_property_identifier)] @name
(variable_declarator name: [(identifier) @assigned (array_pattern (identifier) @assigned)])
(assignment_expression left: (identifier) @assigned)
(augmented_assignment_expression left: (identifier) @assigned)
(update_expression (identifier) @assigned)

(call_expression function: (member_expression property: (_) @print) (#match? @print "^(log|write)$"))
(call_expression function: (member_expression property: (_) @push) (#match? @push "^(push|enqueue|unshift|add)$"))
(return_statement (_)) @return

; Any variable may hold a grid, and one that is not yet set only throws, so every scope is open.
[
  (arrow_function) (for_statement) (function_declaration) (function_expression) (method_definition) (program)
  (statement_block)
] @open-scope
(variable_declarator name: [
  (identifier) @variable
  (array_pattern [(identifier) @variable (rest_pattern (identifier) @variable)])
])
(formal_parameters (identifier) @variable)
(arrow_function parameter: (identifier) @variable)
