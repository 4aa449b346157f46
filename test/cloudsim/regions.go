package cloudsim

const defaultRegion = "us"

type region struct {
	cluster string
	// awsRegion is empty outside AWS, where there is no private connectivity.
	awsRegion            string
	lacksFleetManagement bool
}

// regions are simulated, and only their slugs follow the real ones closely.
var regions = map[string]region{
	"us":                  {cluster: "prod-us-central-0", awsRegion: "us-east-2"},
	"eu":                  {cluster: "prod-eu-west-0", awsRegion: "eu-west-1"},
	"au":                  {cluster: "prod-au-southeast-0", awsRegion: "ap-southeast-2"},
	"prod-us-east-0":      {cluster: "prod-us-east-0", awsRegion: "us-east-2"},
	"prod-us-west-0":      {cluster: "prod-us-west-0", awsRegion: "us-west-2"},
	"prod-eu-west-2":      {cluster: "prod-eu-west-2", awsRegion: "eu-central-1"},
	"prod-ap-southeast-1": {cluster: "prod-ap-southeast-1", awsRegion: "ap-southeast-1"},
	"us-azure":            {cluster: "prod-us-central-7", lacksFleetManagement: true},
}

// regionOf also serves a region that only AddStack or EditStack would accept.
func regionOf(s *stackRecord) region {
	if r, ok := regions[s.Region]; ok {
		return r
	}
	return region{cluster: s.Region}
}

func (r region) host(service string) string {
	return service + "-" + r.cluster + ".grafana.net"
}

func (r region) url(service string) string {
	return "https://" + r.host(service)
}
