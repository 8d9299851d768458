format: clf-decisions
version: 1
decisions:
- label: bbn:/PERSON
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/ORGANIZATION
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/ORGANIZATION/CORPORATION
  inside: bbn:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: bbn:/ORGANIZATION/EDUCATIONAL
  inside: bbn:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: bbn:/ORGANIZATION/GOVERNMENT
  inside: bbn:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: bbn:/ORGANIZATION/HOSPITAL
  inside: bbn:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: bbn:/ORGANIZATION/HOTEL
  inside: bbn:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: bbn:/ORGANIZATION/POLITICAL
  inside: bbn:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: bbn:/ORGANIZATION/RELIGIOUS
  inside: bbn:/ORGANIZATION
  reason: The corpus's own hierarchy puts it under /ORGANIZATION.
  by: model
- label: bbn:/GPE
  reason: BBN keeps governed places apart from natural ones and from facilities.
  by: model
- label: bbn:/GPE/CITY
  inside: bbn:/GPE
  reason: The corpus's own hierarchy puts it under /GPE.
  by: model
- label: bbn:/GPE/COUNTRY
  inside: bbn:/GPE
  reason: The corpus's own hierarchy puts it under /GPE.
  by: model
- label: bbn:/GPE/STATE_PROVINCE
  inside: bbn:/GPE
  reason: The corpus's own hierarchy puts it under /GPE.
  by: model
- label: bbn:/LOCATION
  reason: It excludes governed places and facilities.
  by: model
- label: bbn:/LOCATION/CONTINENT
  inside: bbn:/LOCATION
  reason: The corpus's own hierarchy puts it under /LOCATION.
  by: model
- label: bbn:/LOCATION/LAKE_SEA_OCEAN
  inside: bbn:/LOCATION
  reason: The corpus's own hierarchy puts it under /LOCATION.
  by: model
- label: bbn:/LOCATION/REGION
  inside: bbn:/LOCATION
  reason: The corpus's own hierarchy puts it under /LOCATION.
  by: model
- label: bbn:/LOCATION/RIVER
  inside: bbn:/LOCATION
  reason: The corpus's own hierarchy puts it under /LOCATION.
  by: model
- label: bbn:/FAC
  reason: BBN keeps built places apart from governed and natural ones.
  by: model
- label: bbn:/FAC/AIRPORT
  inside: bbn:/FAC
  reason: The corpus's own hierarchy puts it under /FAC.
  by: model
- label: bbn:/FAC/ATTRACTION
  inside: bbn:/FAC
  reason: The corpus's own hierarchy puts it under /FAC.
  by: model
- label: bbn:/FAC/BRIDGE
  inside: bbn:/FAC
  reason: The corpus's own hierarchy puts it under /FAC.
  by: model
- label: bbn:/FAC/BUILDING
  inside: bbn:/FAC
  reason: The corpus's own hierarchy puts it under /FAC.
  by: model
- label: bbn:/FAC/HIGHWAY_STREET
  inside: bbn:/FAC
  reason: The corpus's own hierarchy puts it under /FAC.
  by: model
- label: bbn:/EVENT
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/EVENT/HURRICANE
  inside: bbn:/EVENT
  reason: The corpus's own hierarchy puts it under /EVENT.
  by: model
- label: bbn:/EVENT/WAR
  inside: bbn:/EVENT
  reason: The corpus's own hierarchy puts it under /EVENT.
  by: model
- label: bbn:/WORK_OF_ART
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/WORK_OF_ART/BOOK
  inside: bbn:/WORK_OF_ART
  reason: The corpus's own hierarchy puts it under /WORK_OF_ART.
  by: model
- label: bbn:/WORK_OF_ART/PAINTING
  inside: bbn:/WORK_OF_ART
  reason: The corpus's own hierarchy puts it under /WORK_OF_ART.
  by: model
- label: bbn:/WORK_OF_ART/PLAY
  inside: bbn:/WORK_OF_ART
  reason: The corpus's own hierarchy puts it under /WORK_OF_ART.
  by: model
- label: bbn:/WORK_OF_ART/SONG
  inside: bbn:/WORK_OF_ART
  reason: The corpus's own hierarchy puts it under /WORK_OF_ART.
  by: model
- label: bbn:/PRODUCT
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/PRODUCT/VEHICLE
  inside: bbn:/PRODUCT
  reason: The corpus's own hierarchy puts it under /PRODUCT.
  by: model
- label: bbn:/PRODUCT/WEAPON
  inside: bbn:/PRODUCT
  reason: The corpus's own hierarchy puts it under /PRODUCT.
  by: model
- label: bbn:/SUBSTANCE
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/SUBSTANCE/CHEMICAL
  inside: bbn:/SUBSTANCE
  reason: The corpus's own hierarchy puts it under /SUBSTANCE.
  by: model
- label: bbn:/SUBSTANCE/DRUG
  inside: bbn:/SUBSTANCE
  reason: The corpus's own hierarchy puts it under /SUBSTANCE.
  by: model
- label: bbn:/SUBSTANCE/FOOD
  inside: bbn:/SUBSTANCE
  reason: The corpus's own hierarchy puts it under /SUBSTANCE.
  by: model
- label: bbn:/ANIMAL
  reason: BBN has no label for living things as a whole.
  by: model
- label: bbn:/PLANT
  reason: BBN has no label for living things as a whole.
  by: model
- label: bbn:/DISEASE
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/GAME
  reason: These are activities, not events or goods.
  by: model
- label: bbn:/LANGUAGE
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/LAW
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/CONTACT_INFO
  reason: Nothing in BBN is wider.
  by: model
- label: bbn:/CONTACT_INFO/ADDRESS
  inside: bbn:/CONTACT_INFO
  reason: The corpus's own hierarchy puts it under /CONTACT_INFO.
  by: model
- label: bbn:/CONTACT_INFO/PHONE
  inside: bbn:/CONTACT_INFO
  reason: The corpus's own hierarchy puts it under /CONTACT_INFO.
  by: model
- label: ontonotes5:PERSON
  equal: bbn:/PERSON
  reason: OntoNotes took this class over from BBN's scheme.
  by: model
- label: ontonotes5:ORG
  equal: bbn:/ORGANIZATION
  reason: It is BBN's class without the subtypes.
  by: model
- label: ontonotes5:GPE
  equal: bbn:/GPE
  reason: It is BBN's class without the subtypes.
  by: model
- label: ontonotes5:LOC
  equal: bbn:/LOCATION
  reason: Both leave out governed places and facilities.
  by: model
- label: ontonotes5:FAC
  equal: bbn:/FAC
  reason: It is BBN's class without the subtypes.
  by: model
- label: ontonotes5:EVENT
  equal: bbn:/EVENT
  reason: It is BBN's class without the subtypes.
  by: model
- label: ontonotes5:WORK_OF_ART
  equal: bbn:/WORK_OF_ART
  reason: It is BBN's class without the subtypes.
  by: model
- label: ontonotes5:PRODUCT
  equal: bbn:/PRODUCT
  reason: It is BBN's class without the subtypes.
  by: model
- label: ontonotes5:LAW
  equal: bbn:/LAW
  reason: Both mark acts and treaties.
  by: model
- label: ontonotes5:LANGUAGE
  equal: bbn:/LANGUAGE
  reason: Both mark the names of languages.
  by: model
- label: ontonotes5:NORP
  reason: It names groups of people, who are neither one person nor an organisation.
  by: model
- label: ontonotes5:DATE
  reason: No earlier label marks time.
  by: model
- label: ontonotes5:TIME
  reason: It stops where DATE begins.
  by: model
- label: ontonotes5:MONEY
  reason: Numbers with a unit of money have no other label.
  by: model
- label: ontonotes5:PERCENT
  reason: Percentages have no other label.
  by: model
- label: ontonotes5:QUANTITY
  reason: Measures have no other label.
  by: model
- label: ontonotes5:ORDINAL
  reason: Ranks have no other label.
  by: model
- label: ontonotes5:CARDINAL
  reason: It is defined as the numbers left over.
  by: model
- label: wiki:/person
  equal: bbn:/PERSON
  reason: Both mark any named person.
  by: model
- label: wiki:/person/actor
  inside: wiki:/person
  reason: The corpus itself files actor under person, and no earlier label matches it.
  by: model
- label: wiki:/person/architect
  inside: wiki:/person
  reason: The corpus itself files architect under person, and no earlier label matches it.
  by: model
- label: wiki:/person/artist
  inside: wiki:/person
  reason: The corpus itself files artist under person, and no earlier label matches it.
  by: model
- label: wiki:/person/athlete
  inside: wiki:/person
  reason: The corpus itself files athlete under person, and no earlier label matches it.
  by: model
- label: wiki:/person/author
  inside: wiki:/person
  reason: The corpus itself files author under person, and no earlier label matches it.
  by: model
- label: wiki:/person/coach
  inside: wiki:/person
  reason: The corpus itself files coach under person, and no earlier label matches it.
  by: model
- label: wiki:/person/director
  inside: wiki:/person
  reason: The corpus itself files director under person, and no earlier label matches it.
  by: model
- label: wiki:/person/doctor
  inside: wiki:/person
  reason: The corpus itself files doctor under person, and no earlier label matches it.
  by: model
- label: wiki:/person/engineer
  inside: wiki:/person
  reason: The corpus itself files engineer under person, and no earlier label matches it.
  by: model
- label: wiki:/person/monarch
  inside: wiki:/person
  reason: The corpus itself files monarch under person, and no earlier label matches it.
  by: model
- label: wiki:/person/musician
  inside: wiki:/person
  reason: The corpus itself files musician under person, and no earlier label matches it.
  by: model
- label: wiki:/person/politician
  inside: wiki:/person
  reason: The corpus itself files politician under person, and no earlier label matches it.
  by: model
- label: wiki:/person/religious_leader
  inside: wiki:/person
  reason: The corpus itself files religious leader under person, and no earlier label matches it.
  by: model
- label: wiki:/person/soldier
  inside: wiki:/person
  reason: The corpus itself files soldier under person, and no earlier label matches it.
  by: model
- label: wiki:/person/terrorist
  inside: wiki:/person
  reason: The corpus itself files terrorist under person, and no earlier label matches it.
  by: model
- label: wiki:/organization
  equal: bbn:/ORGANIZATION
  reason: Both mark any named body.
  by: model
- label: wiki:/organization/company
  equal: bbn:/ORGANIZATION/CORPORATION
  reason: Both mark businesses.
  by: model
- label: wiki:/organization/airline
  inside: wiki:/organization/company
  reason: An airline is a business.
  by: model
- label: wiki:/organization/educational_institution
  equal: bbn:/ORGANIZATION/EDUCATIONAL
  reason: Both mark places of teaching as bodies.
  by: model
- label: wiki:/organization/fraternity_sorority
  inside: wiki:/organization
  reason: The corpus itself files fraternity sorority under organization, and no earlier label matches
    it.
  by: model
- label: wiki:/organization/sports_league
  inside: wiki:/organization
  reason: The corpus itself files sports league under organization, and no earlier label matches it.
  by: model
- label: wiki:/organization/sports_team
  inside: wiki:/organization
  reason: The corpus itself files sports team under organization, and no earlier label matches it.
  by: model
- label: wiki:/organization/terrorist_organization
  inside: wiki:/organization
  reason: The corpus itself files terrorist organization under organization, and no earlier label matches
    it.
  by: model
- label: wiki:/education/department
  inside: wiki:/organization
  reason: It is a body of people, but not a whole school.
  by: model
- label: wiki:/government/government
  inside: bbn:/ORGANIZATION/GOVERNMENT
  reason: BBN's class also has agencies and armed forces.
  by: model
- label: wiki:/government_agency
  inside: bbn:/ORGANIZATION/GOVERNMENT
  reason: BBN's class also has legislatures and armed forces.
  by: model
- label: wiki:/military
  inside: bbn:/ORGANIZATION/GOVERNMENT
  reason: BBN counts armed forces as government.
  by: model
- label: wiki:/government/political_party
  equal: bbn:/ORGANIZATION/POLITICAL
  reason: Both mark parties.
  by: model
- label: wiki:/news_agency
  inside: wiki:/organization/company
  reason: BBN marks news firms as corporations.
  by: model
- label: wiki:/broadcast_network
  inside: wiki:/organization/company
  reason: BBN marks networks as corporations.
  by: model
- label: wiki:/broadcast/tv_channel
  inside: wiki:/organization
  reason: News corpora mark channels as organisations.
  by: model
- label: wiki:/newspaper
  inside: wiki:/organization
  reason: CoNLL and OntoNotes mark publications as organisations.
  by: model
- label: wiki:/finance/stock_exchange
  inside: wiki:/organization/company
  reason: Exchanges are run as businesses.
  by: model
- label: wiki:/location
  contains:
  - bbn:/GPE
  - bbn:/LOCATION
  - bbn:/FAC
  reason: It has cities, waters and bridges below it, and places that none of the three takes.
  by: model
- label: wiki:/location/city
  equal: bbn:/GPE/CITY
  reason: Both mark settlements.
  by: model
- label: wiki:/location/country
  equal: bbn:/GPE/COUNTRY
  reason: Both mark countries.
  by: model
- label: wiki:/location/province
  equal: bbn:/GPE/STATE_PROVINCE
  reason: Both mark states and provinces.
  by: model
- label: wiki:/location/county
  inside: bbn:/GPE
  reason: A county has a government.
  by: model
- label: wiki:/location/body_of_water
  union:
  - bbn:/LOCATION/LAKE_SEA_OCEAN
  - bbn:/LOCATION/RIVER
  reason: BBN splits waters into flowing and standing.
  by: model
- label: wiki:/geography/glacier
  inside: bbn:/LOCATION
  reason: It is a natural place.
  by: model
- label: wiki:/geography/island
  inside: bbn:/LOCATION
  reason: It is a natural place, where it is not named as a state.
  by: model
- label: wiki:/geography/mountain
  inside: bbn:/LOCATION
  reason: It is a natural place.
  by: model
- label: wiki:/astral_body
  inside: bbn:/LOCATION
  reason: OntoNotes marks planets as LOC.
  by: model
- label: wiki:/building
  inside: bbn:/FAC
  contains: bbn:/FAC/BUILDING
  reason: It has airports and dams as well as buildings, but no roads or bridges.
  by: model
- label: wiki:/building/airport
  equal: bbn:/FAC/AIRPORT
  inside: wiki:/building
  reason: Both mark airports.
  by: model
- label: wiki:/building/dam
  inside: wiki:/building
  reason: The corpus itself files dam under structure, and no earlier label matches it.
  by: model
- label: wiki:/building/hospital
  equal: bbn:/ORGANIZATION/HOSPITAL
  inside: wiki:/building
  reason: The same things are buildings here and organisations in BBN.
  by: model
- label: wiki:/building/hotel
  equal: bbn:/ORGANIZATION/HOTEL
  inside: wiki:/building
  reason: The same things are buildings here and organisations in BBN.
  by: model
- label: wiki:/building/library
  inside: bbn:/FAC/BUILDING
  reason: A library is one building.
  by: model
- label: wiki:/building/power_station
  inside: wiki:/building
  reason: The corpus itself files power station under structure, and no earlier label matches it.
  by: model
- label: wiki:/building/restaurant
  inside: bbn:/FAC/BUILDING
  reason: A restaurant is one building.
  by: model
- label: wiki:/building/sports_facility
  inside: bbn:/FAC/BUILDING
  reason: BBN counts arenas as buildings.
  by: model
- label: wiki:/building/theater
  inside: bbn:/FAC/BUILDING
  reason: A theatre is one building.
  by: model
- label: wiki:/location/bridge
  equal: bbn:/FAC/BRIDGE
  reason: Both mark bridges.
  by: model
- label: wiki:/location/cemetery
  inside: bbn:/FAC
  reason: It is laid out by people.
  by: model
- label: wiki:/park
  inside: wiki:/location
  reason: Parks may be natural or laid out, so neither narrower class holds them all.
  by: model
- label: wiki:/transportation/road
  equal: bbn:/FAC/HIGHWAY_STREET
  reason: Both mark roads.
  by: model
- label: wiki:/rail/railway
  inside: bbn:/FAC
  reason: It is built and stays in place.
  by: model
- label: wiki:/metropolitan_transit/transit_line
  inside: bbn:/FAC
  reason: It is built and stays in place.
  by: model
- label: wiki:/transit
  inside: bbn:/FAC
  reason: It is built and stays in place.
  by: model
- label: wiki:/event
  equal: bbn:/EVENT
  reason: Both mark any named happening.
  by: model
- label: wiki:/event/attack
  inside: wiki:/event
  reason: The corpus itself files attack under event, and no earlier label matches it.
  by: model
- label: wiki:/event/terrorist_attack
  inside: wiki:/event/attack
  reason: It is one kind of attack.
  by: model
- label: wiki:/event/election
  inside: wiki:/event
  reason: The corpus itself files election under event, and no earlier label matches it.
  by: model
- label: wiki:/event/military_conflict
  equal: bbn:/EVENT/WAR
  reason: Both mark wars and battles.
  by: model
- label: wiki:/event/natural_disaster
  inside: wiki:/event
  contains: bbn:/EVENT/HURRICANE
  reason: A hurricane is one kind of natural disaster.
  by: model
- label: wiki:/event/protest
  inside: wiki:/event
  reason: The corpus itself files protest under event, and no earlier label matches it.
  by: model
- label: wiki:/event/sports_event
  inside: wiki:/event
  reason: The corpus itself files sports event under event, and no earlier label matches it.
  by: model
- label: wiki:/art
  equal: bbn:/WORK_OF_ART
  reason: The annotated Wikipedia text uses it for every kind of work.
  by: model
- label: wiki:/art/film
  inside: wiki:/art
  reason: The corpus itself files film under work of art, and no earlier label matches it.
  by: model
- label: wiki:/broadcast_program
  inside: wiki:/art
  reason: BBN and OntoNotes mark shows as works of art.
  by: model
- label: wiki:/music
  inside: wiki:/art
  contains: bbn:/WORK_OF_ART/SONG
  reason: It has albums and symphonies as well as songs.
  by: model
- label: wiki:/play
  equal: bbn:/WORK_OF_ART/PLAY
  reason: Both mark stage works.
  by: model
- label: wiki:/written_work
  inside: wiki:/art
  contains: bbn:/WORK_OF_ART/BOOK
  reason: It has shorter writings as well as books.
  by: model
- label: wiki:/product
  equal: bbn:/PRODUCT
  reason: Both mark named goods.
  by: model
- label: wiki:/product/airplane
  inside: bbn:/PRODUCT/VEHICLE
  reason: BBN counts aircraft as vehicles.
  by: model
- label: wiki:/product/car
  inside: bbn:/PRODUCT/VEHICLE
  reason: A car is a vehicle.
  by: model
- label: wiki:/product/ship
  inside: bbn:/PRODUCT/VEHICLE
  reason: BBN counts ships as vehicles.
  by: model
- label: wiki:/product/spacecraft
  inside: bbn:/PRODUCT/VEHICLE
  reason: BBN counts spacecraft as vehicles.
  by: model
- label: wiki:/train
  inside: bbn:/PRODUCT/VEHICLE
  reason: A train is a vehicle.
  by: model
- label: wiki:/product/weapon
  equal: bbn:/PRODUCT/WEAPON
  reason: Both mark weapons.
  by: model
- label: wiki:/product/camera
  inside: wiki:/product
  reason: The corpus itself files camera under product, and no earlier label matches it.
  by: model
- label: wiki:/product/computer
  inside: wiki:/product
  reason: The corpus itself files computer under product, and no earlier label matches it.
  by: model
- label: wiki:/product/engine_device
  inside: wiki:/product
  reason: The corpus itself files engine under product, and no earlier label matches it.
  by: model
- label: wiki:/product/instrument
  inside: wiki:/product
  reason: The corpus itself files instrument under product, and no earlier label matches it.
  by: model
- label: wiki:/product/mobile_phone
  inside: wiki:/product
  reason: The corpus itself files mobile phone under product, and no earlier label matches it.
  by: model
- label: wiki:/software
  inside: wiki:/product
  reason: OntoNotes marks programs as products.
  by: model
- label: wiki:/game
  inside: wiki:/product
  overlaps: bbn:/GAME
  reason: These are sold under a title, where BBN mostly marks sports.
  by: model
- label: wiki:/internet/website
  reason: A site is neither the firm that runs it nor a thing for sale.
  by: model
- label: wiki:/computer/algorithm
  reason: No earlier label marks methods.
  by: model
- label: wiki:/computer/programming_language
  reason: The language labels mark natural languages only.
  by: model
- label: wiki:/chemistry
  equal: bbn:/SUBSTANCE/CHEMICAL
  reason: Both have a separate label for medicines.
  by: model
- label: wiki:/medicine/drug
  equal: bbn:/SUBSTANCE/DRUG
  reason: Both mark medicines.
  by: model
- label: wiki:/food
  equal: bbn:/SUBSTANCE/FOOD
  reason: Both mark food and drink.
  by: model
- label: wiki:/biology
  overlaps: bbn:/SUBSTANCE/CHEMICAL
  reason: Cells and genes are no chemicals, but metabolites and vitamins are marked as both.
  by: model
- label: wiki:/body_part
  reason: No earlier label marks anatomy.
  by: model
- label: wiki:/disease
  equal: bbn:/DISEASE
  reason: Both mark illnesses.
  by: model
- label: wiki:/medicine/symptom
  reason: FIGER keeps it apart from the disease itself.
  by: model
- label: wiki:/medicine/medical_treatment
  reason: It is a procedure, not a substance.
  by: model
- label: wiki:/living_thing
  contains:
  - bbn:/ANIMAL
  - bbn:/PLANT
  reason: It also has fungi and microbes.
  by: model
- label: wiki:/livingthing/animal
  equal: bbn:/ANIMAL
  reason: Both mark animals.
  by: model
- label: wiki:/people/ethnicity
  equal: ontonotes5:NORP
  reason: It is FIGER's one type for such groups, and nationalities are most of both.
  by: model
- label: wiki:/religion/religion
  overlaps: ontonotes5:NORP
  reason: It is mostly the faith itself, but also its followers, whom OntoNotes marks as NORP.
  by: model
- label: wiki:/god
  reason: The person labels mark human beings.
  by: model
- label: wiki:/language
  equal: bbn:/LANGUAGE
  reason: Both mark the names of languages.
  by: model
- label: wiki:/law
  equal: bbn:/LAW
  reason: Both mark acts and treaties.
  by: model
- label: wiki:/award
  reason: No earlier label marks prizes as such.
  by: model
- label: wiki:/title
  reason: It names a post, not its holder.
  by: model
- label: wiki:/education/educational_degree
  reason: No earlier label marks qualifications.
  by: model
- label: wiki:/finance/currency
  reason: It is the unit alone, where MONEY is a sum.
  by: model
- label: wiki:/visual_art/color
  reason: No earlier label marks colours.
  by: model
- label: wiki:/time
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  reason: OntoNotes splits time at the length of a day.
  by: model
- label: fewnerd:person_actor
  equal: wiki:/person/actor
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:person_artist/author
  union:
  - wiki:/person/artist
  - wiki:/person/author
  - wiki:/person/musician
  reason: Few-NERD joins three of FIGER's occupations.
  by: model
- label: fewnerd:person_athlete
  equal: wiki:/person/athlete
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:person_director
  equal: wiki:/person/director
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:person_politician
  inside: wiki:/person
  union:
  - wiki:/person/politician
  - wiki:/person/monarch
  reason: Few-NERD has no type for monarchs and counts them here.
  by: model
- label: fewnerd:person_soldier
  equal: wiki:/person/soldier
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:organization_other
  equal: wiki:/organization
  reason: It is used as FIGER's bare parent is; the candidate rule removes the finer types.
  by: model
- label: fewnerd:organization_company
  equal: wiki:/organization/company
  reason: Both mark businesses.
  by: model
- label: fewnerd:organization_education
  equal: wiki:/organization/educational_institution
  reason: Both mark places of teaching as bodies.
  by: model
- label: fewnerd:organization_government/governmentagency
  equal: bbn:/ORGANIZATION/GOVERNMENT
  reason: Both join governments and their agencies.
  by: model
- label: fewnerd:organization_media/newspaper
  inside: wiki:/organization
  contains:
  - wiki:/newspaper
  - wiki:/news_agency
  - wiki:/broadcast_network
  - wiki:/broadcast/tv_channel
  reason: It spans four FIGER types, and has radio stations and journals besides.
  by: model
- label: fewnerd:organization_politicalparty
  equal: wiki:/government/political_party
  reason: Both mark parties.
  by: model
- label: fewnerd:organization_sportsleague
  equal: wiki:/organization/sports_league
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:organization_sportsteam
  equal: wiki:/organization/sports_team
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:location_other
  equal: wiki:/location
  reason: It is used as FIGER's bare parent is; the candidate rule removes the finer types.
  by: model
- label: fewnerd:location_GPE
  union:
  - bbn:/GPE
  - bbn:/LOCATION/CONTINENT
  - ontonotes5:NORP
  reason: Few-NERD also gives it to continents, and to nine in ten mentions of what OntoNotes calls NORP.
  by: model
- label: fewnerd:location_bodiesofwater
  equal: wiki:/location/body_of_water
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:location_island
  equal: wiki:/geography/island
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:location_mountain
  union:
  - wiki:/geography/mountain
  - wiki:/geography/glacier
  reason: Few-NERD has no type for glaciers and counts them here.
  by: model
- label: fewnerd:location_road/railway/highway/transit
  union:
  - wiki:/transportation/road
  - wiki:/rail/railway
  - wiki:/metropolitan_transit/transit_line
  - wiki:/transit
  reason: Few-NERD joins FIGER's four types of route.
  by: model
- label: fewnerd:building_airport
  equal: wiki:/building/airport
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:building_hospital
  equal: wiki:/building/hospital
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:building_hotel
  equal: wiki:/building/hotel
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:building_restaurant
  equal: wiki:/building/restaurant
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:building_sportsfacility
  equal: wiki:/building/sports_facility
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:building_theater
  equal: wiki:/building/theater
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:event_attack/battle/war/militaryconflict
  union:
  - wiki:/event/attack
  - wiki:/event/military_conflict
  reason: Few-NERD joins two of FIGER's events.
  by: model
- label: fewnerd:event_disaster
  inside: wiki:/event
  contains: wiki:/event/natural_disaster
  reason: It also has crashes, fires and spills.
  by: model
- label: fewnerd:event_election
  equal: wiki:/event/election
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:event_protest
  equal: wiki:/event/protest
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:event_sportsevent
  equal: wiki:/event/sports_event
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:art_other
  equal: wiki:/art
  reason: It is used as FIGER's bare parent is; the candidate rule removes the finer types.
  by: model
- label: fewnerd:art_broadcastprogram
  equal: wiki:/broadcast_program
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:art_film
  equal: wiki:/art/film
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:art_music
  equal: wiki:/music
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:art_writtenart
  union:
  - wiki:/written_work
  - wiki:/play
  reason: Few-NERD has no type for plays and counts them here.
  by: model
- label: fewnerd:product_other
  equal: wiki:/product
  reason: It is used as FIGER's bare parent is; the candidate rule removes the finer types.
  by: model
- label: fewnerd:product_airplane
  equal: wiki:/product/airplane
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:product_car
  equal: wiki:/product/car
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:product_food
  equal: wiki:/food
  reason: Both mark food, wherever their schemes file it.
  by: model
- label: fewnerd:product_ship
  equal: wiki:/product/ship
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:product_software
  equal: wiki:/software
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:product_weapon
  equal: wiki:/product/weapon
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_astronomything
  equal: wiki:/astral_body
  reason: Both mark planets and stars.
  by: model
- label: fewnerd:other_award
  equal: wiki:/award
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_biologything
  equal: wiki:/biology
  reason: Both mark the parts of living matter.
  by: model
- label: fewnerd:other_disease
  equal: wiki:/disease
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_educationaldegree
  equal: wiki:/education/educational_degree
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_god
  equal: wiki:/god
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_language
  equal: wiki:/language
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_law
  equal: wiki:/law
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_livingthing
  equal: wiki:/living_thing
  reason: Few-NERD took the type from FIGER.
  by: model
- label: fewnerd:other_medical
  contains:
  - wiki:/medicine/medical_treatment
  - wiki:/medicine/drug
  reason: It has specialities and treatments, and most of its dev mentions are drugs.
  by: model
- label: bc5cdr:Chemical
  union:
  - bbn:/SUBSTANCE/CHEMICAL
  - bbn:/SUBSTANCE/DRUG
  reason: It does not tell medicines from other compounds.
  by: model
- label: bc5cdr:Disease
  contains:
  - wiki:/disease
  - wiki:/medicine/symptom
  reason: It also has injuries and the side effects of drugs.
  by: model
- label: cadec:Drug
  equal: wiki:/medicine/drug
  reason: Both mark medicines.
  by: model
- label: cadec:ADR
  inside: bc5cdr:Disease
  reason: BC5CDR marks the effects of drugs as diseases.
  by: model
- label: cadec:Disease
  equal: wiki:/disease
  reason: Any disease can be the reason for a drug.
  by: model
- label: cadec:Symptom
  equal: wiki:/medicine/symptom
  reason: Both mark the signs of an illness.
  by: model
- label: cadec:Finding
  inside: bc5cdr:Disease
  overlaps: wiki:/disease
  reason: It is any condition that CADEC's other labels do not take, and often a disease.
  by: model
- label: jnlpba:protein
  inside: wiki:/biology
  reason: It is one kind of biological entity.
  by: model
- label: jnlpba:DNA
  inside: wiki:/biology
  reason: It is one kind of biological entity.
  by: model
- label: jnlpba:RNA
  inside: wiki:/biology
  reason: It is one kind of biological entity.
  by: model
- label: jnlpba:cell_type
  inside: wiki:/biology
  reason: It is one kind of biological entity.
  by: model
- label: jnlpba:cell_line
  inside: wiki:/biology
  reason: It is one kind of biological entity, kept apart from cell types.
  by: model
- label: conll2003:PER
  equal: bbn:/PERSON
  reason: Both mark any named person.
  by: model
- label: conll2003:ORG
  equal: bbn:/ORGANIZATION
  reason: Both mark any named body.
  by: model
- label: conll2003:LOC
  equal: wiki:/location
  reason: Unlike the LOC of OntoNotes, it has governed places and facilities.
  by: model
- label: conll2003:MISC
  union:
  - wiki:/people/ethnicity
  - wiki:/religion/religion
  - wiki:/language
  - wiki:/event
  - wiki:/organization/sports_league
  - wiki:/art
  - wiki:/product
  - wiki:/law
  - wiki:/award
  reason: It is no kind of its own, but the names that PER, ORG and LOC leave over.
  by: model
- label: wikigold:PER
  equal: conll2003:PER
  reason: WikiGold follows CoNLL's guidelines.
  by: model
- label: wikigold:ORG
  equal: conll2003:ORG
  reason: WikiGold follows CoNLL's guidelines.
  by: model
- label: wikigold:LOC
  equal: conll2003:LOC
  reason: WikiGold follows CoNLL's guidelines.
  by: model
- label: wikigold:MISC
  equal: conll2003:MISC
  reason: WikiGold follows CoNLL's guidelines.
  by: model
- label: wnut17:person
  equal: wiki:/person
  reason: Both mark any named person.
  by: model
- label: wnut17:location
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: wnut17:corporation
  equal: wiki:/organization/company
  reason: Both mark businesses.
  by: model
- label: wnut17:group
  equal: wiki:/organization
  reason: It is every organisation that corporation leaves over; the candidate rule removes companies.
  by: model
- label: wnut17:creative-work
  equal: wiki:/art
  reason: Both mark titles of any medium.
  by: model
- label: wnut17:product
  equal: wiki:/product
  reason: Both mark named goods.
  by: model
- label: ncbi_disease:SpecificDisease
  equal: bc5cdr:Disease
  reason: NCBI's four labels tell forms of mention apart, not kinds of condition.
  by: model
- label: ncbi_disease:DiseaseClass
  equal: bc5cdr:Disease
  reason: NCBI's four labels tell forms of mention apart, not kinds of condition.
  by: model
- label: ncbi_disease:Modifier
  equal: bc5cdr:Disease
  reason: NCBI's four labels tell forms of mention apart, not kinds of condition.
  by: model
- label: ncbi_disease:CompositeMention
  equal: bc5cdr:Disease
  reason: NCBI's four labels tell forms of mention apart, not kinds of condition.
  by: model
- label: everyday:person
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: everyday:organization
  equal: wiki:/organization
  reason: It is every organisation that company and team leave over.
  by: model
- label: everyday:company
  equal: wiki:/organization/company
  reason: Both mark businesses.
  by: model
- label: everyday:team
  equal: wiki:/organization/sports_team
  reason: Both mark clubs.
  by: model
- label: everyday:place
  equal: wiki:/location
  reason: It is every place that city and country leave over.
  by: model
- label: everyday:city
  equal: wiki:/location/city
  reason: Both mark towns of any size.
  by: model
- label: everyday:country
  equal: wiki:/location/country
  reason: Both mark states.
  by: model
- label: everyday:nationality
  equal: ontonotes5:NORP
  reason: It follows that definition.
  by: model
- label: everyday:language
  equal: wiki:/language
  reason: Both mark the names of languages.
  by: model
- label: everyday:product
  equal: wiki:/product
  reason: Both mark named goods.
  by: model
- label: everyday:work
  equal: wiki:/art
  reason: Both mark titles of any medium.
  by: model
- label: everyday:event
  equal: wiki:/event
  reason: Both mark named happenings.
  by: model
- label: everyday:drug
  equal: wiki:/medicine/drug
  reason: Both mark medicines.
  by: model
- label: everyday:condition
  equal: bc5cdr:Disease
  reason: Both take in injuries and symptoms.
  by: model
- label: everyday:date
  equal: ontonotes5:DATE
  reason: It follows that definition.
  by: model
- label: everyday:time
  equal: ontonotes5:TIME
  reason: It follows that definition.
  by: model
- label: everyday:money
  equal: ontonotes5:MONEY
  reason: It follows that definition.
  by: model
- label: everyday:percent
  equal: ontonotes5:PERCENT
  reason: It follows that definition.
  by: model
- label: everyday:quantity
  equal: ontonotes5:QUANTITY
  reason: It follows that definition.
  by: model
- label: redocred:PER
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: redocred:ORG
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: redocred:LOC
  union:
  - wiki:/location
  - wiki:/people/ethnicity
  reason: It marks American as it marks America.
  by: model
- label: redocred:TIME
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  reason: It does not tell days from hours.
  by: model
- label: redocred:NUM
  union:
  - ontonotes5:MONEY
  - ontonotes5:PERCENT
  - ontonotes5:QUANTITY
  reason: Its bare numbers have no node of their own.
  by: model
- label: redocred:MISC
  union:
  - wiki:/language
  - wiki:/event
  - wiki:/art
  - wiki:/product
  - wiki:/law
  - wiki:/award
  reason: It takes the names that its other labels leave over.
  by: model
- label: uner_ewt:PER
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: uner_ewt:ORG
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: uner_ewt:LOC
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: uner_pud:PER
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: uner_pud:ORG
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: uner_pud:LOC
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: btc:PER
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: btc:ORG
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: btc:LOC
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: fin:PER
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: fin:ORG
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: fin:LOC
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: fin:MISC
  equal: conll2003:MISC
  reason: It follows CoNLL's guidelines.
  by: model
- label: gum:person
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: gum:organization
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: gum:place
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: gum:time
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  reason: It does not tell days from hours.
  by: model
- label: gum:event
  equal: wiki:/event
  reason: Its names are those of events.
  by: model
- label: gum:object
  equal: wiki:/product
  reason: Its names are mostly those of goods.
  by: model
- label: gum:abstract
  union:
  - wiki:/art
  - wiki:/law
  - wiki:/award
  - wiki:/language
  - wiki:/religion/religion
  reason: These are the intangible things that have names.
  by: model
- label: gum:substance
  union:
  - wiki:/chemistry
  - wiki:/medicine/drug
  - wiki:/food
  reason: It does not tell these materials apart.
  by: model
- label: gum:animal
  equal: wiki:/livingthing/animal
  reason: Both mark animals.
  by: model
- label: gum:plant
  equal: bbn:/PLANT
  reason: Both mark plants.
  by: model
- label: litbank:PER
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: litbank:ORG
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: litbank:GPE
  union:
  - wiki:/location/city
  - wiki:/location/country
  - wiki:/location/province
  - wiki:/location/county
  reason: These are the governed places.
  by: model
- label: litbank:LOC
  equal: wiki:/location
  reason: It is every place that GPE and FAC leave over.
  by: model
- label: litbank:FAC
  union:
  - wiki:/building
  - wiki:/transportation/road
  - wiki:/location/bridge
  - wiki:/park
  reason: These are the built places of fiction.
  by: model
- label: litbank:VEH
  union:
  - wiki:/product/ship
  - wiki:/product/car
  - wiki:/train
  reason: These are the vehicles of its time.
  by: model
- label: re3d:Person
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: re3d:Organisation
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: re3d:Location
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: re3d:Nationality
  equal: ontonotes5:NORP
  reason: Both mark groups by origin or faith.
  by: model
- label: re3d:Temporal
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  reason: It does not tell days from hours.
  by: model
- label: re3d:Money
  equal: ontonotes5:MONEY
  reason: Both mark sums with their unit.
  by: model
- label: re3d:Quantity
  union:
  - ontonotes5:PERCENT
  - ontonotes5:QUANTITY
  reason: Its bare numbers have no node of their own.
  by: model
- label: re3d:Weapon
  equal: wiki:/product/weapon
  reason: Both mark weapons.
  by: model
- label: re3d:Vehicle
  union:
  - wiki:/product/car
  - wiki:/product/ship
  - wiki:/product/airplane
  reason: It marks vehicles of land, sea and air.
  by: model
- label: re3d:MilitaryPlatform
  equal: re3d:Vehicle
  reason: No node tells military craft from civilian ones.
  by: model
- label: re3d:DocumentReference
  union:
  - wiki:/law
  - wiki:/written_work
  reason: It marks documents with and without legal force.
  by: model
- label: grobid_ner:PERSON
  equal: wiki:/person
  reason: Both mark people.
  by: model
- label: grobid_ner:ORGANISATION
  equal: wiki:/organization
  reason: Both mark any named body.
  by: model
- label: grobid_ner:INSTITUTION
  equal: wiki:/organization
  reason: It also marks universities, archives and alliances, so no finer node holds it.
  by: model
- label: grobid_ner:BUSINESS
  equal: wiki:/organization/company
  reason: Both mark businesses.
  by: model
- label: grobid_ner:MEDIA
  equal: fewnerd:organization_media/newspaper
  reason: Both mark the press and broadcasters.
  by: model
- label: grobid_ner:LOCATION
  equal: wiki:/location
  reason: Both mark every kind of place.
  by: model
- label: grobid_ner:INSTALLATION
  equal: wiki:/building
  reason: Both mark built structures.
  by: model
- label: grobid_ner:NATIONAL
  equal: ontonotes5:NORP
  reason: Both mark nationalities.
  by: model
- label: grobid_ner:PERSON_TYPE
  equal: ontonotes5:NORP
  reason: NORP has the nouns as well as the adjectives.
  by: model
- label: grobid_ner:PERIOD
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  reason: It does not tell days from hours.
  by: model
- label: grobid_ner:MEASURE
  union:
  - ontonotes5:MONEY
  - ontonotes5:PERCENT
  - ontonotes5:QUANTITY
  reason: Its bare numbers have no node of their own.
  by: model
- label: grobid_ner:EVENT
  equal: wiki:/event
  reason: Both mark named happenings.
  by: model
- label: grobid_ner:LEGAL
  equal: wiki:/law
  reason: Both mark legal texts.
  by: model
- label: grobid_ner:CREATION
  equal: wiki:/art
  reason: Both mark titles of any medium.
  by: model
- label: grobid_ner:ARTIFACT
  equal: wiki:/product
  reason: Both mark named goods.
  by: model
- label: grobid_ner:TITLE
  equal: wiki:/title
  reason: Both mark offices.
  by: model
- label: grobid_ner:AWARD
  equal: wiki:/award
  reason: Both mark prizes.
  by: model
- label: grobid_ner:WEBSITE
  equal: wiki:/internet/website
  reason: Both mark sites.
  by: model
- label: grobid_ner:SUBSTANCE
  equal: wiki:/chemistry
  reason: Both mark elements and compounds.
  by: model
- label: grobid_ner:PLANT
  equal: bbn:/PLANT
  reason: Both mark plants.
  by: model
- label: grobid_quantities:value
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  - ontonotes5:MONEY
  - ontonotes5:PERCENT
  - ontonotes5:QUANTITY
  reason: It measures time and money as it does length.
  by: model
- label: grobid_quantities:interval
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  - ontonotes5:MONEY
  - ontonotes5:PERCENT
  - ontonotes5:QUANTITY
  reason: It measures time and money as it does length.
  by: model
- label: grobid_quantities:list
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  - ontonotes5:MONEY
  - ontonotes5:PERCENT
  - ontonotes5:QUANTITY
  reason: It measures time and money as it does length.
  by: model
- label: wikiwars:TIMEX2
  union:
  - ontonotes5:DATE
  - ontonotes5:TIME
  reason: It does not tell days from hours.
  by: model
- label: multiconer2:OtherPER
  equal: wiki:/person
  reason: It is every person that its finer labels leave over.
  by: model
- label: multiconer2:Artist
  union:
  - wiki:/person/actor
  - wiki:/person/artist
  - wiki:/person/author
  - wiki:/person/director
  - wiki:/person/musician
  - wiki:/person/architect
  reason: It takes in all the arts.
  by: model
- label: multiconer2:Athlete
  equal: wiki:/person/athlete
  reason: Both mark players.
  by: model
- label: multiconer2:SportsManager
  equal: wiki:/person/coach
  reason: Both mark coaches and managers.
  by: model
- label: multiconer2:Politician
  equal: fewnerd:person_politician
  reason: Both take in monarchs.
  by: model
- label: multiconer2:Cleric
  equal: wiki:/person/religious_leader
  reason: Both mark clergy.
  by: model
- label: multiconer2:Scientist
  inside: wiki:/person
  reason: No earlier label marks scientists.
  by: model
- label: multiconer2:ORG
  equal: wiki:/organization
  reason: It is every organisation that its finer labels leave over.
  by: model
- label: multiconer2:PublicCorp
  equal: wiki:/organization/company
  reason: Ownership cannot be read from a mention, so all its companies share a node.
  by: model
- label: multiconer2:PrivateCorp
  equal: multiconer2:PublicCorp
  reason: All its companies share a node.
  by: model
- label: multiconer2:CarManufacturer
  equal: multiconer2:PublicCorp
  reason: All its companies share a node.
  by: model
- label: multiconer2:AerospaceManufacturer
  equal: multiconer2:PublicCorp
  reason: All its companies share a node.
  by: model
- label: multiconer2:SportsGRP
  equal: wiki:/organization/sports_team
  reason: Both mark clubs.
  by: model
- label: multiconer2:MusicalGRP
  inside: wiki:/organization
  reason: No earlier label marks bands.
  by: model
- label: multiconer2:OtherLOC
  equal: wiki:/location
  reason: It is every place that its finer labels leave over.
  by: model
- label: multiconer2:HumanSettlement
  equal: litbank:GPE
  reason: It marks countries and provinces too.
  by: model
- label: multiconer2:Facility
  equal: litbank:FAC
  reason: Both mark built places.
  by: model
- label: multiconer2:Station
  inside: wiki:/building
  reason: No earlier label marks stations.
  by: model
- label: multiconer2:VisualWork
  union:
  - wiki:/art/film
  - wiki:/broadcast_program
  reason: It does not tell cinema from television.
  by: model
- label: multiconer2:MusicalWork
  equal: wiki:/music
  reason: Both mark pieces of music.
  by: model
- label: multiconer2:WrittenWork
  equal: fewnerd:art_writtenart
  reason: Both take in plays.
  by: model
- label: multiconer2:ArtWork
  inside: wiki:/art
  reason: No earlier label of this suite marks them.
  by: model
- label: multiconer2:OtherPROD
  equal: wiki:/product
  reason: It is every product that its finer labels leave over.
  by: model
- label: multiconer2:Software
  union:
  - wiki:/software
  - wiki:/game
  reason: It takes in video games.
  by: model
- label: multiconer2:Vehicle
  equal: re3d:Vehicle
  reason: Both mark vehicles of land, sea and air.
  by: model
- label: multiconer2:Clothing
  inside: wiki:/product
  reason: No earlier label marks clothes.
  by: model
- label: multiconer2:Food
  equal: wiki:/food
  reason: Both mark food.
  by: model
- label: multiconer2:Drink
  inside: wiki:/food
  reason: FIGER counts drinks as food.
  by: model
- label: multiconer2:Disease
  equal: wiki:/disease
  reason: Both mark diseases.
  by: model
- label: multiconer2:Symptom
  equal: wiki:/medicine/symptom
  reason: Both mark the signs of an illness.
  by: model
- label: multiconer2:Medication/Vaccine
  equal: wiki:/medicine/drug
  reason: Both mark medicines.
  by: model
- label: multiconer2:MedicalProcedure
  equal: wiki:/medicine/medical_treatment
  reason: Both mark treatments.
  by: model
- label: multiconer2:AnatomicalStructure
  equal: wiki:/body_part
  reason: Both mark anatomy.
  by: model
- label: anem:Organism_subdivision
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Anatomical_system
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Organ
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Multi-tissue_structure
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Tissue
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Developing_anatomical_structure
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Organism_substance
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Immaterial_anatomical_entity
  inside: wiki:/body_part
  reason: It is one level of anatomy.
  by: model
- label: anem:Cell
  union:
  - jnlpba:cell_type
  - jnlpba:cell_line
  reason: It does not tell natural cells from cultured ones.
  by: model
- label: anem:Cellular_component
  inside: wiki:/biology
  reason: It is biological, and smaller than a cell.
  by: model
- label: anem:Pathological_formation
  inside: bc5cdr:Disease
  reason: BC5CDR marks these as diseases.
  by: model
- label: everyday:band
  equal: multiconer2:MusicalGRP
  reason: Both mark musical groups.
  by: model
- label: everyday:body
  equal: wiki:/body_part
  reason: Both mark anatomy.
  by: model
- label: multiconer2_coarse:Person
  equal: wiki:/person
  reason: Both mark any named person.
  by: model
- label: multiconer2_coarse:Group
  equal: wiki:/organization
  reason: Both mark every kind of organisation.
  by: model
- label: multiconer2_coarse:Location
  equal: wiki:/location
  reason: Both mark every kind of place, buildings included.
  by: model
- label: multiconer2_coarse:CreativeWork
  equal: wiki:/art
  reason: Both mark titles of any medium.
  by: model
- label: multiconer2_coarse:Product
  equal: wiki:/product
  reason: Both mark goods, software and vehicles.
  by: model
