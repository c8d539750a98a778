/** Signing in to the console: sessions, CSRF tokens and denials. */
package io.sharerate.coordinator.web.console.security;
