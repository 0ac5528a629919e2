package room

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rulejson"
)

// createRequest is the body of a request for a room. Its fields follow the game's flags.
type createRequest struct {
	// rules holds the fields that are in [engine.RuleTable], by their flags.
	rules      map[string]json.RawMessage
	Difficulty string `json:"difficulty"`
	Size       string `json:"size"`
	Map        string `json:"map"`
	Rivals     int    `json:"rivals"`
	Strength   string `json:"strength"`
}

// UnmarshalJSON refuses a field that is neither a rule nor one of the request's own.
func (o *createRequest) UnmarshalJSON(data []byte) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	o.rules = map[string]json.RawMessage{}
	for _, rule := range engine.RuleTable() {
		for key, value := range fields {
			if strings.EqualFold(key, rule.Flag) {
				o.rules[rule.Flag] = value
				delete(fields, key)
			}
		}
		if err := rulejson.CheckType(rule, o.rules[rule.Flag]); err != nil {
			return err
		}
	}
	rest, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	type ownFields createRequest
	decoder := json.NewDecoder(bytes.NewReader(rest))
	decoder.DisallowUnknownFields()
	return decoder.Decode((*ownFields)(o))
}

type createResponse struct {
	Code  wire.Code `json:"code,omitempty"`
	URL   string    `json:"url,omitempty"`
	Error string    `json:"error,omitempty"`
}

var statuses = map[wire.Reason]int{
	wire.BadRules:     http.StatusBadRequest,
	wire.Malformed:    http.StatusBadRequest,
	wire.TooLarge:     http.StatusRequestEntityTooLarge,
	wire.TooMany:      http.StatusTooManyRequests,
	wire.ServerFull:   http.StatusServiceUnavailable,
	wire.ShuttingDown: http.StatusServiceUnavailable,
}

func (h *Hub) serveCreate(w http.ResponseWriter, request *http.Request) {
	request.Body = http.MaxBytesReader(w, request.Body, int64(h.config.Limits.MessageBytes))
	status, body := http.StatusCreated, createResponse{}
	if r, refused := h.create(request); refused != nil {
		h.refused(h.config.Proxies.Address(request), refused)
		status, body.Error = statuses[refused.Reason], refused.Text
	} else {
		body.Code, body.URL = r.code, r.code.Link(h.BaseURL(request))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A client that has gone needs no answer.
}

func (h *Hub) create(request *http.Request) (*room, *wire.Refusal) {
	address := h.config.Proxies.Address(request)
	if !h.requests.Allow(address) {
		return nil, wire.Refuse(wire.TooManyRequests)
	}
	var o createRequest
	if err := json.NewDecoder(request.Body).Decode(&o); err != nil && !errors.Is(err, io.EOF) {
		if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
			return nil, wire.Refuse(wire.MessageTooLarge)
		}
		return nil, &wire.Refusal{Reason: wire.Malformed, Text: "The body is not a room's rules in JSON: " + err.Error() + "."}
	}
	rules, rivals, err := o.parse()
	if err != nil {
		return nil, badRules(wire.BadRules, err)
	}
	return h.open(address, rules, rivals, false)
}

func (o createRequest) parse() (wire.Rules, wire.Rivals, error) {
	defaults := wire.DefaultRules().Setup()
	rules, size, difficulty := defaults.Rules, defaults.Map.Size, engine.Custom
	rivals := wire.Rivals{Count: o.Rivals, Strength: wire.DefaultRivals.Strength}
	err := parseGiven(o.Difficulty, engine.ParseDifficulty, &difficulty)
	rules = rules.With(difficulty)
	for _, rule := range engine.RuleTable() {
		err = cmp.Or(err, rulejson.Read(rule, o.rules[rule.Flag], &rules))
	}
	err = cmp.Or(err,
		parseGiven(o.Size, engine.ParseSize, &size),
		parseGiven(o.Strength, bot.ParseStrength, &rivals.Strength))
	if o.Rivals < 0 || o.Rivals > wire.MaxRivals {
		err = fmt.Errorf("%d rivals are not allowed: choose from 0 to %d", o.Rivals, wire.MaxRivals)
	}
	chosen := wire.NewRules(rules, engine.Map{Name: cmp.Or(o.Map, defaults.Map.Name), Size: size})
	chosen.BuiltIn = true
	return chosen, rivals, err
}

func parseGiven[T any](text string, parse func(string) (T, error), into *T) (err error) {
	if text != "" {
		*into, err = parse(text)
	}
	return err
}

// BaseURL returns the base of rooms' links: the public URL, or else the one
// that the request came by. A forged header misleads only its sender.
func (h *Hub) BaseURL(request *http.Request) string {
	scheme := "http://"
	if request.TLS != nil || request.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https://"
	}
	return cmp.Or(h.config.PublicURL, scheme+request.Host)
}
