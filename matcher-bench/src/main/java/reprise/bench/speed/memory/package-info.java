/** The contestants and the default gun come in. The bytes that each holds go out. */
package reprise.bench.speed.memory;
