/** All that measures speed and memory: the contestants, their inputs, JMH and the single ticks. */
package reprise.bench.speed;
