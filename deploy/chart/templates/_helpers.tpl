{{/*
Names and selectors come out as in the nfs-subdir-external-provisioner chart, given its name as nameOverride. Kubernetes
lets few of them change, so this is what makes `helm upgrade` from that chart possible.
*/}}

{{- define "bindery.name" -}}
{{ .Values.nameOverride | default .Chart.Name | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "bindery.fullname" -}}
{{- $name := .Values.nameOverride | default .Chart.Name }}
{{- $joined := contains $name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name $name) }}
{{- .Values.fullnameOverride | default $joined | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "bindery.provisioner" -}}
{{ .Values.storageClass.provisionerName | default (printf "cluster.local/%s" (include "bindery.fullname" .)) }}
{{- end }}

{{- define "bindery.account" -}}
{{ .Values.serviceAccount.name | default (.Values.serviceAccount.create | ternary (include "bindery.fullname" .) "default") }}
{{- end }}

{{- define "bindery.server" -}}
{{ required "set nfs.server to the NFS server's name or address" .Values.nfs.server | quote }}
{{- end }}

{{- define "bindery.selector" -}}
app: {{ include "bindery.name" . | quote }}
release: {{ .Release.Name | quote }}
{{- end }}

{{- define "bindery.podLabels" -}}
{{ merge (include "bindery.selector" . | fromYaml) (.Values.labels | default dict) | toYaml }}
{{- end }}

{{- define "bindery.labels" -}}
chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
heritage: {{ .Release.Service }}
{{ include "bindery.podLabels" . }}
{{- end }}
