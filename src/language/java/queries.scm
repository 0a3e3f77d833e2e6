(package_declaration [(identifier) (scoped_identifier)] @package)

[
  (class_declaration name: (identifier) @class-name)
  (enum_declaration name: (identifier) @class-name)
  (interface_declaration name: (identifier) @class-name)
  (record_declaration name: (identifier) @class-name)
] @class

(program (_ (modifiers "public" @public)))

((method_declaration name: (identifier) @_name) @main
  (#eq? @_name "main"))

; As every Java before 25 wants it.
((method_declaration
  (modifiers "static") @_modifiers
  name: (identifier) @_name
  parameters: (formal_parameters) @_parameters) @classic-main
  (#match? @_modifiers "public")
  (#eq? @_name "main")
  (#match? @_parameters "String"))

(interface_body
  (method_declaration (modifiers "static") name: (identifier) @_name parameters: (formal_parameters (_))) @classic-main
  (#eq? @_name "main"))

(object_creation_expression
  type: (_) @_type
  arguments: (argument_list . (_) @input-path)
  (#match? @_type "(^|\\.)(File|FileInputStream|FileReader)$")
  (#not-match? @input-path "FileDescriptor"))

(method_invocation
  object: (_) @_class
  arguments: (argument_list . (_) @input-path .)
  (#match? @_class "(^|\\.)Paths?$"))

(method_invocation
  object: (identifier) @_class
  name: (identifier) @_method
  arguments: (argument_list (_) @exit-status)
  (#eq? @_class "System")
  (#eq? @_method "exit"))

(object_creation_expression
  type: (_) @_type
  arguments: (argument_list . [(string_literal) (object_creation_expression type: (_) @_file)] @output-path)
  (#match? @_type "(^|\\.)(FileOutputStream|FileWriter|PrintStream|PrintWriter)$")
  (#match? @_file "(^|\\.)File$"))
