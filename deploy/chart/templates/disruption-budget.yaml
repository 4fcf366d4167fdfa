{{- if .Values.podDisruptionBudget.enabled }}
apiVersion: policy/{{ semverCompare ">=1.21-0" .Capabilities.KubeVersion.Version | ternary "v1" "v1beta1" }}
kind: PodDisruptionBudget
metadata:
  name: {{ include "bindery.fullname" . }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "bindery.labels" . | nindent 4 }}
spec:
  maxUnavailable: {{ .Values.podDisruptionBudget.maxUnavailable }}
  selector:
    matchLabels: {{- include "bindery.selector" . | nindent 6 }}
{{- end }}
