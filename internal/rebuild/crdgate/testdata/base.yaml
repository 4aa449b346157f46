apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: kites.example.org
spec:
  group: example.org
  scope: Cluster
  names: {kind: Kite, plural: kites, shortNames: [kt], categories: [toys]}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: COLOR, type: string, jsonPath: .spec.color}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [color]
              x-kubernetes-validations:
                - {rule: has(self.size), message: size is required}
              properties:
                color: {type: string, enum: [red, blue], default: red}
                size: {type: integer, minimum: 1, maximum: 9}
                note: {type: string, nullable: true, maxLength: 20}
                extra: {type: object, x-kubernetes-preserve-unknown-fields: true}
                tails:
                  type: array
                  items: {type: object, properties: {length: {type: integer}}}
                lines:
                  type: object
                  additionalProperties: {type: object, properties: {gauge: {type: integer}}}
