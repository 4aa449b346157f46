package base

import (
	"crypto/rand"
	"crypto/subtle"
	"crypto/tls"
	"net"
	"net/http"
	"net/http/httputil"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/outline"
)

const (
	loopback = "127.0.0.1"

	// certificateLifetime outlasts any pod. The key never leaves this process.
	certificateLifetime = 100 * 365 * 24 * time.Hour
)

// startProxy passes the base's requests on to the API server, with the pod's
// credentials, until the server is closed. Every container of the pod can reach
// its port, so it demands a token that only the returned kubeconfig has.
// client-go sends a token over TLS only.
func (p *Process) startProxy() (server *http.Server, kubeconfig []byte, err error) {
	forward, err := p.newForwarder()
	if err != nil {
		return nil, nil, err
	}
	certificate, key, err := cert.GenerateSelfSignedCertKeyWithOptions(cert.SelfSignedCertKeyOptions{Host: loopback, MaxAge: certificateLifetime})
	if err != nil {
		return nil, nil, err
	}
	keyPair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return nil, nil, err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, "0"))
	if err != nil {
		return nil, nil, err
	}

	token := rand.Text()
	server = &http.Server{
		Handler:   requireToken(token, forward),
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{keyPair}, MinVersion: tls.VersionTLS13},
		// There is no other timeout, since a watch stays open for many minutes.
		ReadHeaderTimeout: time.Minute,
	}
	if kubeconfig, err = kubeconfigFor("https://"+listener.Addr().String(), certificate, token); err != nil {
		_ = listener.Close()
		return nil, nil, err
	}
	go server.ServeTLS(listener, "", "") //nolint:errcheck // It retries a failed accept, and returns when the server is closed.
	return server, kubeconfig, nil
}

func kubeconfigFor(server string, certificate []byte, token string) ([]byte, error) {
	const name = "proxy"
	return clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: server, CertificateAuthorityData: certificate}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	})
}

func requireToken(token string, next http.Handler) http.Handler {
	want := []byte("Bearer " + token)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), want) != 1 {
			http.Error(w, "This proxy serves the base provider only.", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// newForwarder changes only lists and watches of CRDs. Everything else streams through in any encoding.
func (p *Process) newForwarder() (http.Handler, error) {
	target, _, err := rest.DefaultServerUrlFor(p.Cluster)
	if err != nil {
		return nil, err
	}
	// This transport reads the ServiceAccount's token again as the kubelet rotates it.
	transport, err := rest.TransportFor(outline.Config(p.Cluster, p.mayGateOn))
	if err != nil {
		return nil, err
	}
	return &httputil.ReverseProxy{
		Transport: transport,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			// The transport adds the pod's credentials only to a request that has none.
			r.Out.Header.Del("Authorization")
		},
		ModifyResponse: func(reply *http.Response) error {
			if outline.ListsCRDs(reply.Request) && reply.StatusCode == http.StatusOK {
				p.watchesCRDs.Store(true)
			}
			return nil
		},
		ErrorHandler: func(w http.ResponseWriter, r *http.Request, err error) {
			if r.Context().Err() == nil {
				p.Log.Error(err, "Cannot pass a request of the base provider on to the API server")
			}
			w.WriteHeader(http.StatusBadGateway)
		},
	}, nil
}

// mayGateOn is true for the base's own CRDs, apart from those taken over. It accepts any group
// with "grafana" among its parts, so that a group of a later release is not left unreconciled.
func (p *Process) mayGateOn(crd schema.GroupResource) bool {
	return slices.Contains(strings.Split(crd.Group, "."), "grafana") && !slices.Contains(p.HiddenCRDs, crd.String())
}
