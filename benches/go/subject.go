package main

import "fmt"

// Subject mirrors subject/src/lib.rs.
type Subject struct {
	ID     uint32  `db:"c_id" json:"id"`
	Name   string  `db:"c_name" json:"name"`
	Ratio  float64 `db:"c_ratio" json:"ratio"`
	Active bool    `db:"c_active" json:"active"`
	Score  int64   `db:"c_score" json:"score"`
	Weight float32 `db:"c_weight" json:"weight"`
	Values []int64 `db:"c_values" json:"values"`
	Inner  Inner   `db:"c_inner" json:"inner"`
}

type Inner struct {
	Level  int64   `json:"level"`
	Points []Point `json:"points"`
}

type Point struct {
	X int64 `json:"x"`
	Y int64 `json:"y"`
}

func (s *Subject) Add(a, b int64) int64     { return s.Score + a + b }
func (s *Subject) Count() int64             { return int64(len(s.Values)) }
func (s *Subject) IsActive() bool           { return s.Active }
func (s *Subject) Level() int64             { return s.Inner.Level }
func (s *Subject) Mix(a, b int64) int64     { return s.Score + a*b }
func (s *Subject) Reset()                   { s.Score = 0 }
func (s *Subject) Scale(by float64) float64 { return s.Ratio * by }
func (s *Subject) Sub(a, b int64) int64     { return s.Score + a - b }

// Scorer is the interface that Subject has; Planar is one that it lacks.
type Scorer interface {
	Level() int64
	Mix(a, b int64) int64
}
type Planar interface{ Norm() int64 }

// The right answers.
const (
	wantScore        = 42
	wantMix          = 54
	wantPath         = 6
	wantNamesAndTags = 94
	wantSum          = 675_500
)

func one(id int) *Subject {
	inner := Inner{7, []Point{{1, 2}, {3, 4}, {5, 6}}}
	return &Subject{uint32(id), fmt.Sprint("subject-", id), 1.5, true, wantScore, 5.25, []int64{10, 20, 30, 40}, inner}
}

func many() []Subject {
	all := make([]Subject, 1000)
	for i := range all {
		all[i] = *one(i)
	}
	return all
}
