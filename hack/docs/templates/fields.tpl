{{- /* One row for each field below .type, named by its path and not by its Go type. */ -}}
{{- define "fields" }}
{{- $prefix := .prefix }}
{{- range .type.Members }}
{{- $path := print $prefix .Name }}
{{- if eq $path "spec.initProvider" }}
| `{{ $path }}` | object | The fields of `spec.forProvider`, for values that apply only at creation. |
{{- else if ne $path "metadata" }}
{{- if not (has $path (list "spec" "status" "spec.forProvider" "status.atProvider")) }}
| `{{ $path }}` | {{ template "jsonType" .Type }} | {{ template "description" . }} |
{{- end }}
{{- /* Conditions and policies are the same in every provider, and times are strings. */}}
{{- if not (or (regexMatch `\.(conditions|policy)$` $path) (eq .Type.Name "Time" "Duration")) }}
{{- $isList := hasPrefix "[]" .Type.String }}
{{- template "fields" (dict "type" .Type "prefix" (print $path (ternary "[]." "." $isList))) }}
{{- end }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "description" }}
{{- $text := regexReplaceAll `THIS IS A BETA FIELD\..*?flag[^.]*\.` (regexReplaceAll `\s+` .Doc " ") "" }}
{{- range .Validation }}
{{- if hasPrefix "Enum: " . }}{{ $text = printf "%s One of `%s`." (trim $text) (trimPrefix "Enum: " . | trimAll "[]" | replace " " "`, `") }}{{ end }}
{{- end }}
{{- with .Default }}{{ $text = printf "%s Default: `%s`." (trim $text) . }}{{ end }}
{{- $text | trim | replace "|" `\|` | replace "<" "&lt;" }}
{{- end -}}

{{- define "jsonType" }}
{{- $kind := toJson .Kind | trimAll `"` }}
{{- if eq .Name "Time" "Duration" }}string
{{- else if eq $kind "SLICE" }}list of {{ template "jsonType" .UnderlyingType }}
{{- else if eq $kind "MAP" }}map of {{ template "jsonType" .ValueType }}
{{- else if .UnderlyingType }}{{ template "jsonType" .UnderlyingType }}
{{- else if ne $kind "BASIC" }}object
{{- else if eq .Name "bool" }}boolean
{{- else if hasPrefix "float" .Name }}number
{{- else if contains "int" .Name }}integer
{{- else }}{{ .Name }}
{{- end }}
{{- end -}}
