package main

// A manifest is krew's description of a plugin.
type manifest struct {
	APIVersion string            `json:"apiVersion"`
	Kind       string            `json:"kind"`
	Metadata   map[string]string `json:"metadata"`
	Spec       manifestSpec      `json:"spec"`
}

type manifestSpec struct {
	Version          string     `json:"version"`
	Homepage         string     `json:"homepage"`
	ShortDescription string     `json:"shortDescription"`
	Description      string     `json:"description"`
	Platforms        []platform `json:"platforms"`
}

type platform struct {
	Selector selector `json:"selector"`
	URI      string   `json:"uri"`
	SHA256   string   `json:"sha256"`
	Bin      string   `json:"bin"`
}

type selector struct {
	MatchLabels map[string]string `json:"matchLabels"`
}

func newManifest(version string) manifest {
	return manifest{
		APIVersion: "krew.googlecontainertools.github.com/v1alpha2", Kind: "Plugin", Metadata: map[string]string{"name": "grafana-cloud"},
		Spec: manifestSpec{
			Version: version, Homepage: "https://github.com/providergrafanacloud/provider-grafana-cloud",
			ShortDescription: "Find failing Crossplane managed resources",
			Description: "Finds the managed resources of any Crossplane provider that are failing.\n" +
				"For Grafana Cloud, it also plans what provider-grafana-cloud would do,\nand shows which plugin versions run where. It only reads.\n",
		},
	}
}
