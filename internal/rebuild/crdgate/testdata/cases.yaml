# Each case is a JSON patch to base.yaml, where @ stands for the properties of spec.
# A case without want is additive and must pass.
- name: removed kind
  want: 'kind Kite removed'
  patch:
    - {op: add, path: '/metadata/name', value: balls.example.org}
    - {op: add, path: '/spec/names', value: {kind: Ball, plural: balls}}
- name: removed version
  want: 'v1: version removed'
  patch:
    - {op: add, path: '/spec/versions/0/name', value: v2}
- name: unserved version
  want: 'v1: version no longer served'
  patch:
    - {op: add, path: '/spec/versions/0/served', value: false}
- name: removed field
  want: 'v1 spec.note: field removed'
  patch:
    - {op: remove, path: '@/note'}
- name: removed field of items
  want: 'v1 spec.tails[*].length: field removed'
  patch:
    - {op: remove, path: '@/tails/items/properties/length'}
- name: removed field of map values
  want: 'v1 spec.lines.*.gauge: field removed'
  patch:
    - {op: remove, path: '@/lines/additionalProperties/properties/gauge'}
- name: removed map values
  want: 'v1 spec.lines.*: field removed'
  patch:
    - {op: remove, path: '@/lines/additionalProperties'}
- name: changed type
  want: 'v1 spec.size: type changed from integer to string'
  patch:
    - {op: add, path: '@/size/type', value: string}
- name: changed type in a map
  want: 'v1 spec.lines.*.gauge: type changed'
  patch:
    - {op: add, path: '@/lines/additionalProperties/properties/gauge/type', value: string}
- name: array to object
  want: 'v1 spec.tails: type changed from array to object'
  patch:
    - {op: add, path: '@/tails', value: {type: object}}
- name: changed default
  want: 'v1 spec.color: default changed'
  patch:
    - {op: add, path: '@/color/default', value: blue}
- name: removed default
  want: 'v1 spec.color: default changed'
  patch:
    - {op: remove, path: '@/color/default'}
- name: new default
  want: 'v1 spec.size: default changed'
  patch:
    - {op: add, path: '@/size/default', value: 2}
- name: changed scope
  want: 'spec.scope: scope changed'
  patch:
    - {op: add, path: '/spec/scope', value: Namespaced}
- name: changed plural
  want: 'spec.names.plural: name changed'
  patch:
    - {op: add, path: '/spec/names/plural', value: kiten}
    - {op: add, path: '/metadata/name', value: kiten.example.org}
- name: changed singular
  want: 'spec.names.singular: name changed'
  patch:
    - {op: add, path: '/spec/names/singular', value: glider}
- name: changed kind
  want: 'spec.names.kind: name changed'
  patch:
    - {op: add, path: '/spec/names/kind', value: Glider}
- name: changed listKind
  want: 'spec.names.listKind: name changed'
  patch:
    - {op: add, path: '/spec/names/listKind', value: Kites}
- name: lost short name
  want: 'spec.names.shortNames: kt removed'
  patch:
    - {op: remove, path: '/spec/names/shortNames'}
- name: lost category
  want: 'spec.names.categories: toys removed'
  patch:
    - {op: remove, path: '/spec/names/categories'}
- name: newly required field
  want: 'v1 spec.note: newly required'
  patch:
    - {op: add, path: '/spec/versions/0/schema/openAPIV3Schema/properties/spec/required/-', value: note}
- name: new and required field
  want: 'v1 spec.wind: newly required'
  patch:
    - {op: add, path: '@/wind', value: {type: string}}
    - {op: add, path: '/spec/versions/0/schema/openAPIV3Schema/properties/spec/required/-', value: wind}
- name: newly required in items
  want: 'v1 spec.tails[*].length: newly required'
  patch:
    - {op: add, path: '@/tails/items/required', value: [length]}
- name: narrowed enum
  want: 'v1 spec.color: enum lost "blue"'
  patch:
    - {op: add, path: '@/color/enum', value: [red]}
- name: new enum
  want: 'v1 spec.note: new enum'
  patch:
    - {op: add, path: '@/note/enum', value: [a]}
- name: narrowed maximum
  want: 'v1 spec.size: maximum narrowed'
  patch:
    - {op: add, path: '@/size/maximum', value: 8}
- name: narrowed minimum
  want: 'v1 spec.size: minimum narrowed'
  patch:
    - {op: add, path: '@/size/minimum', value: 2}
- name: narrowed multipleOf
  want: 'v1 spec.size: multipleOf narrowed'
  patch:
    - {op: add, path: '@/size/multipleOf', value: 2}
- name: narrowed maxLength
  want: 'v1 spec.note: maxLength narrowed'
  patch:
    - {op: add, path: '@/note/maxLength', value: 19}
- name: narrowed minLength
  want: 'v1 spec.note: minLength narrowed'
  patch:
    - {op: add, path: '@/note/minLength', value: 1}
- name: narrowed maxItems
  want: 'v1 spec.tails: maxItems narrowed'
  patch:
    - {op: add, path: '@/tails/maxItems', value: 3}
- name: narrowed minItems
  want: 'v1 spec.tails: minItems narrowed'
  patch:
    - {op: add, path: '@/tails/minItems', value: 1}
- name: narrowed maxProperties
  want: 'v1 spec.lines: maxProperties narrowed'
  patch:
    - {op: add, path: '@/lines/maxProperties', value: 3}
- name: narrowed minProperties
  want: 'v1 spec.lines: minProperties narrowed'
  patch:
    - {op: add, path: '@/lines/minProperties', value: 1}
- name: exclusive maximum
  want: 'v1 spec.size: maximum became exclusive'
  patch:
    - {op: add, path: '@/size/exclusiveMaximum', value: true}
- name: exclusive minimum
  want: 'v1 spec.size: minimum became exclusive'
  patch:
    - {op: add, path: '@/size/exclusiveMinimum', value: true}
- name: new limit in a map
  want: 'v1 spec.lines.*.gauge: minimum narrowed'
  patch:
    - {op: add, path: '@/lines/additionalProperties/properties/gauge/minimum', value: 0}
- name: new pattern
  want: 'v1 spec.note: pattern changed'
  patch:
    - {op: add, path: '@/note/pattern', value: a+}
- name: new format
  want: 'v1 spec.note: format changed'
  patch:
    - {op: add, path: '@/note/format', value: uri}
- name: lost nullable
  want: 'v1 spec.note: no longer nullable'
  patch:
    - {op: remove, path: '@/note/nullable'}
- name: changed list type
  want: 'v1 spec.tails: list type changed'
  patch:
    - {op: add, path: '@/tails/x-kubernetes-list-type', value: set}
- name: changed map type
  want: 'v1 spec.lines: map type changed'
  patch:
    - {op: add, path: '@/lines/x-kubernetes-map-type', value: atomic}
- name: pruned unknown fields
  want: 'v1 spec.extra: no longer preserves'
  patch:
    - {op: remove, path: '@/extra/x-kubernetes-preserve-unknown-fields'}
- name: typed free-form values
  want: 'v1 spec.extra: new schema for free-form'
  patch:
    - {op: add, path: '@/extra/additionalProperties', value: {type: string}}
- name: new oneOf
  want: 'v1 spec: new or changed oneOf'
  patch:
    - {op: add, path: '/spec/versions/0/schema/openAPIV3Schema/properties/spec/oneOf', value: [{required: [note]}]}
- name: new CEL rule
  want: 'v1 spec.note: new or changed CEL rule'
  patch:
    - {op: add, path: '@/note/x-kubernetes-validations', value: [{rule: self == oldSelf}]}
- name: changed CEL rule
  want: 'v1 spec: new or changed CEL rule'
  patch:
    - {op: add, path: '/spec/versions/0/schema/openAPIV3Schema/properties/spec/x-kubernetes-validations/0/rule', value: has(self.note)}
- name: lost status
  want: 'v1 subresources.status: subresource removed'
  patch:
    - {op: remove, path: '/spec/versions/0/subresources'}
- name: lost printer column
  want: 'v1 additionalPrinterColumns: column COLOR removed'
  patch:
    - {op: remove, path: '/spec/versions/0/additionalPrinterColumns'}
- name: new field with constraints
  patch:
    - {op: add, path: '@/wind', value: {type: object, required: [speed], properties: {speed: {type: integer, minimum: 1}}}}
- name: CEL rule within a new field
  want: 'v1 spec.winds[*].speed: new or changed CEL rule'
  patch:
    - {op: add, path: '@/winds', value: {type: array, items: {type: object, properties: {speed: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}}}}}
- name: new storage version
  want: 'v1: no longer the storage version'
  patch:
    - {op: replace, path: '/spec/versions/0/storage', value: false}
    - {op: add, path: '/spec/versions/0', value: {name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}}
- name: new version in front
  patch:
    - {op: add, path: '/spec/versions/0', value: {name: v2, served: true, schema: {openAPIV3Schema: {type: object}}}}
- name: wider constraints
  patch:
    - {op: add, path: '@/color/enum/-', value: green}
    - {op: add, path: '@/size/maximum', value: 10}
    - {op: remove, path: '@/size/minimum'}
    - {op: add, path: '@/note/minLength', value: 0}
    - {op: remove, path: '/spec/versions/0/schema/openAPIV3Schema/properties/spec/required'}
    - {op: remove, path: '/spec/versions/0/schema/openAPIV3Schema/properties/spec/x-kubernetes-validations'}
- name: new wording
  patch:
    - {op: add, path: '@/note/description', value: Any text.}
    - {op: add, path: '/spec/versions/0/schema/openAPIV3Schema/properties/spec/x-kubernetes-validations/0/message', value: give a size}
- name: new names and columns
  patch:
    - {op: add, path: '/spec/names/shortNames/-', value: k}
    - {op: add, path: '/spec/versions/0/additionalPrinterColumns/-', value: {name: SIZE, type: integer, jsonPath: .spec.size}}
- name: defaults spelled out
  patch:
    - {op: add, path: '/spec/names/singular', value: kite}
    - {op: add, path: '@/tails/x-kubernetes-list-type', value: atomic}
