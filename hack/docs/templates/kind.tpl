{{- define "kind" }}
{{- $doc := regexReplaceAll `^\w+ is the Schema for the \w+ API\.\s*` .Doc "" }}
## {{ .Name }}

{{ $doc | trim }}

Scope: {{ template "scope" . }}.
{{- $required := list }}
{{- range .Members }}
{{- range index .Markers "kubebuilder:validation:XValidation" }}
{{- if hasSuffix " is a required parameter" .Message }}{{ $required = append $required (first (splitList " " .Message)) }}{{ end }}
{{- end }}
{{- end }}
{{- if $required }} Required, unless the management policies allow neither Create nor Update: `{{ join "`, `" $required }}`.{{ end }}

| Field | Type | Description |
| --- | --- | --- |
{{- template "fields" (dict "type" . "prefix" "") }}
{{- end -}}
