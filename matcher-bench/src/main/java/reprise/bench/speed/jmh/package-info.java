/** Cases come in. Their mean time and allocation a tick, measured by JMH, go out. */
package reprise.bench.speed.jmh;
