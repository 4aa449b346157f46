// Package secrets keeps the provider's memory independent of other people's
// Secrets. Only their names and versions are watched. A Secret's data is fetched
// when it is first asked for, and again whenever its version has changed.
package secrets

import (
	"context"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// secretClient takes the gets, creates, updates and patches of Secrets, which
// are all that the provider makes, away from the manager's client. Any of them,
// even a write, would make that client cache every Secret.
type secretClient struct {
	client.Client
	direct   client.Client
	versions client.Reader
	// fetched holds a *corev1.Secret for each client.ObjectKey.
	fetched sync.Map
}

// NewClient is a manager's NewClient option.
func NewClient(config *rest.Config, options client.Options) (client.Client, error) {
	informers := options.Cache.Reader.(cache.Cache)
	cached, err := client.New(config, options)
	if err != nil {
		return nil, err
	}
	options.Cache = nil
	direct, err := client.New(config, options)
	if err != nil {
		return nil, err
	}
	c := &secretClient{Client: cached, direct: direct, versions: informers}

	informer, err := informers.GetInformer(context.Background(), newMetadata())
	if err != nil {
		return nil, err
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{DeleteFunc: func(deleted any) {
		if name, err := toolscache.DeletionHandlingObjectToName(deleted); err == nil {
			c.fetched.Delete(name.AsNamespacedName())
		}
	}})
	return c, err
}

func newMetadata() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}}
}

type trustKey struct{}

// TrustingTheWatch returns a context in which a Secret that the watch lacks is missing. Otherwise the API server is asked, since the watch lags.
func TrustingTheWatch(ctx context.Context) context.Context {
	return context.WithValue(ctx, trustKey{}, true)
}

func (c *secretClient) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	secret, isSecret := object.(*corev1.Secret)
	if !isSecret {
		return c.Client.Get(ctx, key, object, options...)
	}
	watched := newMetadata()
	err := c.versions.Get(ctx, key, watched, client.UnsafeDisableDeepCopy)
	if err != nil && ctx.Value(trustKey{}) != nil {
		return err
	}
	if known, ok := c.fetched.Load(key); ok && err == nil && watched.ResourceVersion == known.(*corev1.Secret).ResourceVersion {
		known.(*corev1.Secret).DeepCopyInto(secret)
		return nil
	}
	// Decoding into the caller's value would merge with the data that it holds.
	fresh := &corev1.Secret{}
	if err := c.direct.Get(ctx, key, fresh); err != nil {
		return err
	}
	fresh.ManagedFields = nil
	c.fetched.Store(key, fresh)
	fresh.DeepCopyInto(secret)
	return nil
}

// writerOf forgets a Secret that is about to be written. The watch lags, so the next read must not rely on it.
func (c *secretClient) writerOf(object client.Object) client.Writer {
	if _, isSecret := object.(*corev1.Secret); !isSecret {
		return c.Client
	}
	c.fetched.Delete(client.ObjectKeyFromObject(object))
	return c.direct
}

func (c *secretClient) Create(ctx context.Context, object client.Object, options ...client.CreateOption) error {
	return c.writerOf(object).Create(ctx, object, options...)
}

func (c *secretClient) Update(ctx context.Context, object client.Object, options ...client.UpdateOption) error {
	return c.writerOf(object).Update(ctx, object, options...)
}

func (c *secretClient) Patch(ctx context.Context, object client.Object, patch client.Patch, options ...client.PatchOption) error {
	return c.writerOf(object).Patch(ctx, object, patch, options...)
}
