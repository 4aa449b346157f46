processor:
  ignoreFields:
    - "TypeMeta$"
    - "ObjectMeta$"
