# Model-written definitions.
version: 1
labels:
  Person:
    node: person
    definition: A person, by name, title or description.
  Organisation:
    node: organization
    definition: A government, force or other group, by name or description.
  Location:
    node: location
    definition: A place, by name or description.
  Nationality:
    node: norp
    definition: A national, religious or ethnic identity.
  Temporal:
    node: time
    definition: A date, time or duration.
  Money:
    node: money
    definition: A sum of money.
  Quantity:
    node: number
    definition: An amount of something.
  Weapon:
    node: weapon
    definition: A weapon, by name or kind.
  Vehicle:
    node: vehicle
    definition: A civilian vehicle.
  MilitaryPlatform:
    node: vehicle
    definition: A military vehicle, ship or aircraft.
  DocumentReference:
    node: document
    definition: A report, resolution or agreement.
