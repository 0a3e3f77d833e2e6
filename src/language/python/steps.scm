(module [
  (assert_statement) (delete_statement) (expression_statement) (for_statement) (if_statement) (try_statement)
  (while_statement) (with_statement)
] @statement)

(block [
  (assert_statement) (break_statement) (continue_statement) (delete_statement) (expression_statement) (for_statement)
  (if_statement) (pass_statement) (raise_statement) (return_statement) (try_statement) (while_statement) (with_statement)
] @statement)

[(for_statement) (while_statement)] @loop
(function_definition body: (block [(for_statement) (while_statement)] @last-loop .))

(function_definition name: (identifier) @defined) @function

(identifier) @name
(assignment left: [(identifier) @assigned (pattern_list (identifier) @assigned) (attribute attribute: (_) @assigned)])
(augmented_assignment left: [(identifier) @assigned (attribute attribute: (_) @assigned)])

(call function: (_) @print (#match? @print "^print$|write$"))
(call function: (attribute attribute: (_) @push) (#match? @push "^(append|appendleft|put|add|extend)$"))
(return_statement (_)) @return

; Nothing may come before these.
(module (_) @opaque (future_import_statement))
