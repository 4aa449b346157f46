package function

import (
	"encoding/json"
	"errors"
	"fmt"

	"google.golang.org/protobuf/types/known/structpb"
)

func decode[T any](object *structpb.Struct) (T, error) {
	var value T
	data, err := json.Marshal(object.AsMap())
	if err != nil {
		return value, err
	}
	err = json.Unmarshal(data, &value)
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return value, err
	}
	// YAML has already turned an unquoted 1.10 into 1.1, so converting would pin the wrong version.
	if mismatch.Value == "number" && mismatch.Type.Name() == "string" {
		return value, fmt.Errorf("%s is a number, but must be a string. Put it in quotes", mismatch.Field)
	}
	return value, fmt.Errorf("%s cannot be a JSON %s", mismatch.Field, mismatch.Value)
}

func encode(child installation) (*structpb.Struct, error) {
	data, err := json.Marshal(child)
	if err != nil {
		return nil, err
	}
	object := &structpb.Struct{}
	return object, object.UnmarshalJSON(data)
}
