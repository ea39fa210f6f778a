/** All that needs Robocode's engine: robots' files, battles, challenges and comparisons. */
package reprise.bench.arena;
