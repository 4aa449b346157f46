apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: pluginsets.platform.example.org
spec:
  scope: Namespaced
  group: platform.example.org
  names:
    kind: PluginSet
    plural: pluginsets
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          description: The plugins that a team wants on one Grafana Cloud stack.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [stackSlug, plugins]
              properties:
                stackSlug:
                  description: Slug or numeric ID of the stack. It cannot change once a plugin is installed.
                  type: string
                  minLength: 1
                labels:
                  description: The labels of every installation, by which other sets select them as canaries.
                  type: object
                  additionalProperties:
                    type: string
                defaults:
                  description: The upgrade rules of every plugin that does not set its own. In an entry, the policy Never or an empty value of another rule lifts it.
                  type: object
                  properties:
                    upgradePolicy:
                      description: Which new releases are installed while version floats. The default is Never.
                      type: string
                      enum: [Never, Patch, Minor, Always]
                    upgradeConstraint:
                      description: The versions that may be taken, such as "< 3, != 2.4.1".
                      type: string
                    minimumReleaseAge:
                      description: How old a release must be, such as 72h or 3d.
                      type: string
                    upgradeWindow:
                      description: When upgrades may start.
                      type: object
                      properties:
                        schedule:
                          description: When the window opens, as five cron fields.
                          type: string
                        duration:
                          type: string
                        timeZone:
                          type: string
                    upgradeAfter:
                      description: The canaries, which must run a release first.
                      type: object
                      properties:
                        matchLabels:
                          type: object
                          additionalProperties:
                            type: string
                        soak:
                          type: string
                plugins:
                  description: The plugins to install. Removing an entry uninstalls its plugin, unless the stack had it before the entry was added.
                  type: array
                  items:
                    type: object
                    required: [slug]
                    properties:
                      slug:
                        description: The plugin's slug in the catalogue.
                        type: string
                      version:
                        description: A version to pin. Omitted or latest installs the newest, and then accepts whichever is installed.
                        type: string
                      upgradePolicy:
                        description: Which new releases are installed while version floats. The default is Never.
                        type: string
                        enum: [Never, Patch, Minor, Always]
                      upgradeConstraint:
                        description: The versions that may be taken, such as "< 3, != 2.4.1".
                        type: string
                      minimumReleaseAge:
                        description: How old a release must be, such as 72h or 3d.
                        type: string
                      upgradeWindow:
                        description: When upgrades may start.
                        type: object
                        properties:
                          schedule:
                            description: When the window opens, as five cron fields.
                            type: string
                          duration:
                            type: string
                          timeZone:
                            type: string
                      upgradeAfter:
                        description: The canaries, which must run a release first.
                        type: object
                        properties:
                          matchLabels:
                            type: object
                            additionalProperties:
                              type: string
                          soak:
                            type: string
                providerConfigRef:
                  description: The credentials to use. The default is the ClusterProviderConfig named default.
                  type: object
                  required: [kind, name]
                  properties:
                    kind:
                      type: string
                      enum: [ProviderConfig, ClusterProviderConfig]
                    name:
                      type: string
                      minLength: 1
            status:
              type: object
              properties:
                plugins:
                  description: The requested plugins, in the order of the spec.
                  type: array
                  items:
                    type: object
                    properties:
                      slug:
                        type: string
                      version:
                        description: The installed version. Absent until the plugin is installed.
                        type: string
                      latestVersion:
                        description: The newest version in the catalogue.
                        type: string
                      previousVersion:
                        type: string
                      nextVersion:
                        type: string
                      upgradeHeldBy:
                        type: string
                      runsBlocked:
                        description: True while the installed version is a blocked release.
                        type: boolean
