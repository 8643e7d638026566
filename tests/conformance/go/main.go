// The Go half of the conformance tests. It prints one fact a line.
//
// ../generate.py copies this folder, and adds a seed.go that declares a seed's types and sets ask.
package main

var ask func()

func main() {
	ask()
}
