/** In: one enemy's scans, and bullets. Out: its waves in the air, and the shadows on them. */
package reprise.tactics.internal.wave;
