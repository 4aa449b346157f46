# A GitHub workflow that comments on each pull request with its plan.
# The runner needs the kubectl plugin, and a kubeconfig that may list the managed resources.
name: Plan

on:
  pull_request:
    paths: [manifests/**]

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: plan-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  plan:
    runs-on: self-hosted
    steps:
      # This is the merge commit, and its first parent is the branch without the change.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Plan the change
        id: plan
        env:
          # A token with the scopes for reading is enough.
          GRAFANA_CLOUD_ACCESS_POLICY_TOKEN: ${{ secrets.GRAFANA_CLOUD_PLAN_TOKEN }}
        run: |
          base=$(mktemp -d)
          git archive HEAD^1 | tar -x -C "$base"
          mkdir -p "$base/manifests" manifests
          status=0
          kubectl grafana-cloud plan --base "$base/manifests" -f manifests -o markdown >plan.md || status=$?
          echo "status=$status" >>"$GITHUB_OUTPUT"
      - name: Comment
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: if [ -s plan.md ]; then gh pr comment "$NUMBER" --edit-last --create-if-none --body-file plan.md; fi
      - name: Fail if the plan could not tell
        if: steps.plan.outputs.status == '2'
        run: exit 1
