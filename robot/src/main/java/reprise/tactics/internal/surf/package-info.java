/** Wave surfing. In: the enemy's waves with their danger. Out: the order that meets the least. */
package reprise.tactics.internal.surf;
