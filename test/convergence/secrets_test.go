package convergence

import (
	"regexp"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

var (
	samplesWithASecret = slices.Concat(tokenSamples, []sample{stackSample})
	kubectlCommand     = regexp.MustCompile(`kubectl .*$`)
)

// restoreSecret puts a backup in the place of the connection Secret.
func (o *specimen) restoreSecret(backup *corev1.Secret) {
	o.w.T.Helper()
	o.deleteSecret()
	backup.ResourceVersion, backup.UID, backup.ManagedFields = "", "", nil
	o.w.Must(kube.Create(o.w.T.Context(), backup))
}

// runAdvisedCommand runs the command in the Blocked message, as a user would paste it.
func (o *specimen) runAdvisedCommand(t *testing.T) {
	t.Helper()
	message := o.condition("Blocked").Message
	command := kubectlCommand.FindString(message)
	if command == "" {
		t.Fatalf("there is no command in %q", message)
	}
	output, status, err := plane.Shell(t.Context(), t.TempDir(), command)
	if o.w.Must(err); status != 0 {
		t.Fatalf("%s ended with status %d: %s", command, status, output)
	}
}

func TestSecretRestoredAsOpaque(t *testing.T) {
	forSamples(t, samplesWithASecret, func(t *testing.T, o *specimen) {
		o.establish()
		expectSame := o.remember()
		o.restoreSecret(&corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: o.w.Namespace, Name: o.GetName()},
			Type:       corev1.SecretTypeOpaque, Data: o.secret().Data,
		})
		o.expectBlocked("SecretUnusable", "Opaque")

		o.runAdvisedCommand(t)
		o.poll()
		expectSame()
		o.w.ExpectWriteCount(0)
	})
}

func TestSecretOfAnotherObjectCostsNoToken(t *testing.T) {
	forSamples(t, samplesWithASecret, func(_ *testing.T, owner *specimen) {
		owner.establish()
		expectSame := owner.remember()
		o := owner.w.add(owner.sample.with(owner.sample.rename), writingTo(owner.GetName()))
		o.expectBlocked("SecretUnusable", owner.GetName())
		expectSame()
		o.w.ExpectWriteCount(0)

		o.patch(writingTo(o.GetName()))
		o.converge()
		o.w.ExpectWriteCount(1)
	})
}

func TestSecretThatAnotherObjectTookIsNotCalledLost(t *testing.T) {
	forSamples(t, samplesWithASecret, func(t *testing.T, o *specimen) {
		o.establish()
		expectSame := o.remember()
		taken := o.secret()
		taken.OwnerReferences[0].Name, taken.OwnerReferences[0].UID = "usurper", absentUUID
		o.restoreSecret(taken)
		o.expectBlocked("SecretUnusable", "usurper")

		o.runAdvisedCommand(t)
		o.poll()
		expectSame()
		o.w.ExpectWriteCount(0)
	})
}

func TestLostSecretIsRestoredFromABackup(t *testing.T) {
	forSamples(t, plainTokenSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		expectSame, backup := o.remember(), o.secret()
		o.deleteSecret()
		o.expectBlocked("SecretLost")

		o.restoreSecret(backup)
		o.poll()
		expectSame()
		o.w.ExpectWriteCount(0)
	})
}

func TestImmutableSecretIsDeletedToLetARotationThrough(t *testing.T) {
	forSamples(t, rotatingSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		frozen := o.secret()
		frozen.Immutable = new(true)
		o.w.Must(kube.Update(o.w.T.Context(), frozen))
		o.pass(24 * day)
		o.settle()
		o.expect(local.HasCondition("Blocked", "True", "immutable"))

		o.deleteSecret()
		o.poll()
		o.expect(local.Converged)
		o.expectNewestPublished()
		o.w.ExpectWriteCount(1)
	})
}
