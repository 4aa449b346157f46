package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
)

const (
	foreignCRDCount = 1000
	parallelCreates = 4
)

// releasedCRDs returns every CRD of the released package.
func releasedCRDs() (crds []*unstructured.Unstructured, err error) {
	scratch, err := os.MkdirTemp("", "released-crds-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	folder, err := released.AllCRDs("package/crds", scratch)
	if err != nil {
		return nil, err
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		manifest, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		crd := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(manifest, crd); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", file.Name(), err)
		}
		crds = append(crds, crd)
	}
	return crds, nil
}

// foreignCRDs stand for other Upjet providers. They are copies of the models, in other groups.
func foreignCRDs(models []*unstructured.Unstructured) []*unstructured.Unstructured {
	crds := make([]*unstructured.Unstructured, foreignCRDCount)
	for i := range crds {
		crd := models[i%len(models)].DeepCopy()
		spec := crd.Object["spec"].(map[string]any)
		plural, group, _ := strings.Cut(crd.GetName(), ".")
		group = strings.Replace(group, "grafana", fmt.Sprint("other", i/len(models)), 1)
		spec["group"] = group
		crd.SetName(plural + "." + group)
		crds[i] = crd
	}
	return crds
}

// installCRDs keeps those that exist, as a rebuilt package has ours for the kinds taken over.
func (f *fleet) installCRDs(ctx context.Context, crds []*unstructured.Unstructured) error {
	progress("Installing %d CRDs", len(crds))
	resource := f.kube.Resource(extv1.SchemeGroupVersion.WithResource("customresourcedefinitions"))
	var group errgroup.Group
	group.SetLimit(parallelCreates)
	for _, crd := range crds {
		group.Go(func() error {
			_, err := resource.Create(ctx, crd, metav1.CreateOptions{})
			return client.IgnoreAlreadyExists(err)
		})
	}
	if err := group.Wait(); err != nil {
		return fmt.Errorf("cannot create a CRD: %w", err)
	}
	// The API server establishes them in about the order of their creation.
	return f.cluster.Await(ctx, crds[len(crds)-1].DeepCopy(), local.HasCondition("Established", "True"))
}
