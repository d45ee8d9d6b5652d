"""One visitor's state and every rule about it, with no toolkit.

A host keeps a `session.Session`. It draws `controls.controls(session)`, shows what `screen.refresh(session)`
leaves in the session, and passes each event to `events.handle`. It decides nothing.
"""
