package main

import (
	"context"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

func (s *service) newMetrics() metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, read func() int64) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() int64) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	stats := s.hub.Stats
	gauge("snake_rooms", "Rooms open now.", func() int64 { return stats().Rooms })
	gauge("snake_connections", "Connections to rooms now.", func() int64 { return stats().Connections })
	counter("snake_rooms_made_total", "Rooms made.", func() int64 { return stats().RoomsMade })
	counter("snake_rounds_total", "Rounds played.", func() int64 { return stats().Rounds })
	counter("snake_steps_total", "Steps taken in all rooms.", func() int64 { return stats().Steps })
	counter("snake_late_steps_total", "Steps taken over 20 ms late.", func() int64 { return stats().LateSteps })
	counter("snake_turns_total", "Turns received.", func() int64 { return stats().Turns })
	counter("snake_late_turns_total", "Turns that came after their step.", func() int64 { return stats().LateTurns })
	counter("snake_messages_received_total", "Messages received by rooms.", func() int64 { return stats().MessagesReceived })
	counter("snake_messages_sent_total", "Messages sent by rooms.", func() int64 { return stats().MessagesSent })
	counter("snake_sent_bytes_total", "WebSocket payload sent.", func() int64 { return stats().BytesSent })
	counter("snake_room_refusals_total", "Requests and connections that rooms turned away.", func() int64 { return stats().Refusals })
	counter("snake_slow_clients_total", "Clients dropped for not taking their messages.", func() int64 { return stats().SlowClients })
	gauge("snake_database_up", "1 if the leaderboard can be read.", func() int64 {
		if s.databaseUp(context.Background()) {
			return 1
		}
		return 0
	})
	return metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "snake_http_requests_total", Help: "HTTP requests answered.",
		}, []string{"method", "code"}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "snake_leaderboard_request_seconds", Help: "Time taken to answer the leaderboard's routes.",
		}, []string{"route"}),
	}
}

func (m metrics) counted(next http.Handler) http.Handler {
	return promhttp.InstrumentHandlerCounter(m.requests, next)
}

func (m metrics) timed(route string, next http.Handler) http.Handler {
	return promhttp.InstrumentHandlerDuration(m.durations.MustCurryWith(prometheus.Labels{"route": route}), next)
}
