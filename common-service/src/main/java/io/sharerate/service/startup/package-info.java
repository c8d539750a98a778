/** Checks a service's settings and waits for its servers before it starts. */
package io.sharerate.service.startup;
