format: clf-decisions
version: 1
decisions:
- label: sample_finance:/PERSON
  reason: Nothing in this corpus is wider.
  by: model
- label: sample_finance:/ORGANIZATION
  reason: Nothing in this corpus is wider.
  by: model
- label: sample_finance:/ORGANIZATION/CORPORATION
  inside: sample_finance:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: sample_finance:/ORGANIZATION/GOVERNMENT
  inside: sample_finance:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: sample_finance:/GPE
  reason: Nothing in this corpus is wider.
  by: model
- label: sample_finance:/GPE/CITY
  inside: sample_finance:/GPE
  reason: The corpus's own hierarchy puts it under /GPE.
  by: model
- label: sample_finance:/GPE/COUNTRY
  inside: sample_finance:/GPE
  reason: The corpus's own hierarchy puts it under /GPE.
  by: model
- label: sample_finance:/SUBSTANCE
  reason: Nothing in this corpus is wider.
  by: model
- label: sample_finance:/SUBSTANCE/DRUG
  inside: sample_finance:/SUBSTANCE
  reason: The corpus's own hierarchy puts it under /SUBSTANCE.
  by: model
- label: sample_finance:/SUBSTANCE/FOOD
  inside: sample_finance:/SUBSTANCE
  reason: The corpus's own hierarchy puts it under /SUBSTANCE.
  by: model
- label: sample_radio:PERSON
  equal: sample_finance:/PERSON
  reason: Both mark any named person.
  by: model
- label: sample_radio:ORG
  equal: sample_finance:/ORGANIZATION
  reason: Both mark any named body.
  by: model
- label: sample_radio:GPE
  equal: sample_finance:/GPE
  reason: Both mark places with a government.
  by: model
- label: sample_radio:LOC
  reason: It excludes governed places.
  by: model
- label: sample_radio:FAC
  reason: Built places are neither governed nor natural.
  by: model
- label: sample_radio:NORP
  reason: It names groups of people, who are neither one person nor an organisation.
  by: model
- label: sample_radio:EVENT
  reason: No earlier label marks happenings.
  by: model
- label: sample_radio:WORK_OF_ART
  reason: No earlier label marks works.
  by: model
- label: sample_radio:LANGUAGE
  reason: No earlier label marks languages.
  by: model
- label: sample_radio:DATE
  reason: No earlier label marks time.
  by: model
- label: sample_encyclopedia:/person
  equal: sample_finance:/PERSON
  reason: Both mark any named person.
  by: model
- label: sample_encyclopedia:/person/athlete
  inside: sample_encyclopedia:/person
  reason: The corpus itself files athlete under person, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/person/politician
  inside: sample_encyclopedia:/person
  reason: The corpus itself files politician under person, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/person/author
  inside: sample_encyclopedia:/person
  reason: The corpus itself files author under person, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/person/musician
  inside: sample_encyclopedia:/person
  reason: The corpus itself files musician under person, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/organization
  equal: sample_finance:/ORGANIZATION
  reason: Both mark any named body.
  by: model
- label: sample_encyclopedia:/organization/company
  equal: sample_finance:/ORGANIZATION/CORPORATION
  reason: Both mark businesses.
  by: model
- label: sample_encyclopedia:/organization/sports_team
  inside: sample_encyclopedia:/organization
  reason: The corpus itself files sports team under organization, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/location
  union:
  - sample_finance:/GPE
  - sample_radio:LOC
  reason: The radio corpus splits these places by whether they have a government.
  by: model
- label: sample_encyclopedia:/location/city
  equal: sample_finance:/GPE/CITY
  reason: Both mark settlements.
  by: model
- label: sample_encyclopedia:/location/country
  equal: sample_finance:/GPE/COUNTRY
  reason: Both mark countries.
  by: model
- label: sample_encyclopedia:/location/body_of_water
  inside: sample_radio:LOC
  reason: Waters are natural places.
  by: model
- label: sample_encyclopedia:/building
  inside: sample_radio:FAC
  reason: Facilities also include roads and bridges.
  by: model
- label: sample_encyclopedia:/building/airport
  inside: sample_encyclopedia:/building
  reason: The corpus itself files airport under building, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/event
  equal: sample_radio:EVENT
  reason: Both mark any named happening.
  by: model
- label: sample_encyclopedia:/event/sports_event
  inside: sample_encyclopedia:/event
  reason: The corpus itself files sports event under event, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/event/military_conflict
  inside: sample_encyclopedia:/event
  reason: The corpus itself files military conflict under event, and no earlier label matches it.
  by: model
- label: sample_encyclopedia:/written_work
  inside: sample_radio:WORK_OF_ART
  reason: Works of art also include music and films.
  by: model
- label: sample_forum:Drug
  equal: sample_finance:/SUBSTANCE/DRUG
  reason: Both mark medicines.
  by: model
- label: sample_forum:ADR
  reason: No earlier label marks states of health.
  by: model
- label: sample_forum:Disease
  reason: It is the reason for the drug, not its effect.
  by: model
- label: sample_forum:Symptom
  reason: The corpus keeps it apart from the illness and from reactions.
  by: model
- label: sample_abstracts:Chemical
  inside: sample_finance:/SUBSTANCE
  contains: sample_finance:/SUBSTANCE/DRUG
  reason: It has more than medicines, but no timber or bread.
  by: model
- label: sample_abstracts:Disease
  contains:
  - sample_forum:ADR
  - sample_forum:Disease
  - sample_forum:Symptom
  reason: It has the forum's three, and injuries and findings besides.
  by: model
- label: sample_news:PER
  equal: sample_finance:/PERSON
  reason: Both mark any named person.
  by: model
- label: sample_news:ORG
  equal: sample_finance:/ORGANIZATION
  reason: Both mark any named body.
  by: model
- label: sample_news:LOC
  union:
  - sample_finance:/GPE
  - sample_radio:LOC
  - sample_radio:FAC
  reason: Unlike the radio corpus's LOC, it has governed places and facilities.
  by: model
- label: sample_news:MISC
  union:
  - sample_radio:NORP
  - sample_radio:LANGUAGE
  - sample_radio:EVENT
  - sample_radio:WORK_OF_ART
  reason: It is no kind of its own, but the names that the other three leave over.
  by: model
