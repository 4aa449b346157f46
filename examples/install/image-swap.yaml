# The runtime config of a rebuilt pod. Name it in the Provider's spec.runtimeConfigRef.
#
# As it stands, it runs the rebuilt image under Grafana's own signed package and CRDs, so leave
# spec.package as it is. If spec.package names the rebuilt package, remove image and args.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: provider-grafana
spec:
  deploymentTemplate:
    spec:
      selector: {}
      template:
        metadata:
          labels:
            # The PodMonitor in ../monitoring/rebuilt-pod.yaml selects this.
            app.kubernetes.io/name: provider-grafana
        spec:
          # Long enough for both processes to finish and to give up the lease.
          terminationGracePeriodSeconds: 45
          containers:
            - name: package-runtime
              image: registry.example.org/platform/provider-grafana-rebuilt:v1.0.0
              args: [--safe-start]
              # Crossplane declares only the port of the base's metrics. This one has ours, and the probes.
              ports:
                - name: cloud-metrics
                  containerPort: 8081
              readinessProbe:
                httpGet:
                  path: /readyz
                  port: cloud-metrics
