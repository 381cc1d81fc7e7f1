# kubectl create secret generic roundkeeper --from-literal=host-key=... --from-literal=redis-password=...
# kubectl apply -k deploy
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [kubernetes.yaml]
configMapGenerator:
  - name: redis
    files: [redis.conf]
images:
  # Where you have pushed the image.
  - name: roundkeeper
    newName: roundkeeper
    newTag: "0.1.0"
