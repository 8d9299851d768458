# Model-written definitions.
version: 1
labels:
  /person:
    node: person
    definition: A human being. Alone, one of no listed occupation.
  /person/actor:
    node: actor
    definition: Someone who acts on stage or screen.
  /person/architect:
    node: architect
    definition: Someone who designs buildings.
  /person/artist:
    node: artist
    definition: A painter, sculptor or performing artist.
  /person/athlete:
    node: athlete
    definition: Someone who competes in a sport.
  /person/author:
    node: author
    definition: A writer of books, poems or articles.
  /person/coach:
    node: coach
    definition: Someone who trains or manages a sports team.
  /person/director:
    node: director
    definition: Someone who directs films or plays.
  /person/doctor:
    node: doctor
    definition: A physician or surgeon.
  /person/engineer:
    node: engineer
    definition: Someone who designs machines or works.
  /person/monarch:
    node: monarch
    definition: A king, queen or emperor.
  /person/musician:
    node: musician
    definition: A singer, player or composer.
  /person/politician:
    node: politician
    definition: Someone who holds or seeks public office.
  /person/religious_leader:
    node: religious_leader
    definition: A pope, bishop, imam or other leader of a faith.
  /person/soldier:
    node: soldier
    definition: A member or commander of an armed force.
  /person/terrorist:
    node: terrorist
    definition: Someone known for acts of terror.
  /organization:
    node: organization
    definition: A body of people with a name. Alone, one of no listed kind.
  /organization/company:
    node: company
    definition: A commercial firm.
  /organization/airline:
    node: airline
    definition: A firm that flies passengers or freight.
  /organization/educational_institution:
    node: educational_institution
    definition: A university, college or school.
  /organization/fraternity_sorority:
    node: fraternity_sorority
    definition: A society of students.
  /organization/sports_league:
    node: sports_league
    definition: An association of teams that play one another.
  /organization/sports_team:
    node: sports_team
    definition: A club or side that competes in a sport.
  /organization/terrorist_organization:
    node: terrorist_organization
    definition: A group known for acts of terror.
  /education/department:
    node: academic_department
    definition: A department or faculty of a university.
  /government/government:
    node: government
    definition: A cabinet, parliament or other governing body.
  /government_agency:
    node: government_agency
    definition: An office or service of a government.
  /military:
    node: military
    definition: An armed force or one of its units.
  /government/political_party:
    node: political_party
    definition: A party that stands in elections.
  /news_agency:
    node: news_agency
    definition: A firm that gathers or publishes news.
  /broadcast_network:
    node: broadcast_network
    definition: A radio or television network.
  /broadcast/tv_channel:
    node: tv_channel
    definition: A single television channel.
  /newspaper:
    node: newspaper
    definition: A newspaper or magazine.
  /finance/stock_exchange:
    node: stock_exchange
    definition: A market on which shares are traded.
  /location:
    node: location
    definition: Any place, whether governed, natural or built. Alone, one of no listed kind.
  /location/city:
    node: city
    definition: A city, town or smaller settlement.
  /location/country:
    node: country
    definition: A nation state, present or past.
  /location/province:
    node: province
    definition: A first-level division of a country.
  /location/county:
    node: county
    definition: A county or like district.
  /location/body_of_water:
    node: body_of_water
    definition: A river, lake, sea or ocean.
  /geography/glacier:
    node: glacier
    definition: A glacier or ice field.
  /geography/island:
    node: island
    definition: An island or group of islands.
  /geography/mountain:
    node: mountain
    definition: A peak or range.
  /astral_body:
    node: astral_body
    definition: A planet, moon, star or galaxy.
  /building:
    node: structure
    definition: A building or large built structure. Alone, one of no listed kind.
  /building/airport:
    node: airport
    definition: An airport or airfield.
  /building/dam:
    node: dam
    definition: A dam or barrage.
  /building/hospital:
    node: hospital
    definition: A place where patients are treated.
  /building/hotel:
    node: hotel
    definition: A place that lodges paying guests.
  /building/library:
    node: library
    definition: A library or archive.
  /building/power_station:
    node: power_station
    definition: A plant that makes electricity.
  /building/restaurant:
    node: restaurant
    definition: A place that serves meals.
  /building/sports_facility:
    node: sports_facility
    definition: A stadium, arena or ground.
  /building/theater:
    node: theater
    definition: A theatre, cinema or concert hall.
  /location/bridge:
    node: bridge
    definition: A crossing built over water or a valley.
  /location/cemetery:
    node: cemetery
    definition: A burial ground.
  /park:
    node: park
    definition: A public park or reserve.
  /transportation/road:
    node: road
    definition: A road, street or motorway.
  /rail/railway:
    node: railway
    definition: A railway line.
  /metropolitan_transit/transit_line:
    node: transit_line
    definition: One line of a metro, tram or bus network.
  /transit:
    node: transit_system
    definition: A city's public transport network.
  /event:
    node: event
    definition: Something that took place and has a name. Alone, one of no listed kind.
  /event/attack:
    node: attack
    definition: A raid, bombing or other assault.
  /event/terrorist_attack:
    node: terrorist_attack
    definition: An attack meant to spread terror.
  /event/election:
    node: election
    definition: A vote for public office.
  /event/military_conflict:
    node: military_conflict
    definition: A war, campaign or battle.
  /event/natural_disaster:
    node: natural_disaster
    definition: An earthquake, flood, storm or eruption.
  /event/protest:
    node: protest
    definition: A demonstration, strike or uprising.
  /event/sports_event:
    node: sports_event
    definition: A tournament, championship, race or match.
  /art:
    node: work_of_art
    definition: A creative work of any medium.
  /art/film:
    node: film
    definition: A motion picture.
  /broadcast_program:
    node: broadcast_program
    definition: A television or radio show.
  /music:
    node: music
    definition: A song, album or composition.
  /play:
    node: play
    definition: A drama or musical.
  /written_work:
    node: written_work
    definition: A book, story, poem or paper.
  /product:
    node: product
    definition: Something made for sale or use. Alone, one of no listed kind.
  /product/airplane:
    node: airplane
    definition: A model of aircraft.
  /product/car:
    node: car
    definition: A make or model of motor car.
  /product/ship:
    node: ship
    definition: A named ship or class of ships.
  /product/spacecraft:
    node: spacecraft
    definition: A rocket, probe or satellite.
  /train:
    node: train
    definition: A named train or class of locomotive.
  /product/weapon:
    node: weapon
    definition: A gun, missile or other armament.
  /product/camera:
    node: camera
    definition: A model of camera.
  /product/computer:
    node: computer
    definition: A model of computer.
  /product/engine_device:
    node: engine
    definition: A model of engine or motor.
  /product/instrument:
    node: instrument
    definition: A musical instrument.
  /product/mobile_phone:
    node: mobile_phone
    definition: A model of mobile telephone.
  /software:
    node: software
    definition: A program or operating system.
  /game:
    node: game
    definition: A published video, board or card game.
  /internet/website:
    node: website
    definition: A site or service on the web.
  /computer/algorithm:
    node: algorithm
    definition: A named method of computing.
  /computer/programming_language:
    node: programming_language
    definition: A language in which programs are written.
  /chemistry:
    node: chemical
    definition: A chemical element or compound.
  /medicine/drug:
    node: drug
    definition: A pharmaceutical.
  /food:
    node: food
    definition: A dish, ingredient or drink.
  /biology:
    node: biological_entity
    definition: A gene, protein, cell or other part of living matter.
  /body_part:
    node: body_part
    definition: An organ or other part of the body.
  /disease:
    node: disease
    definition: A disease or syndrome.
  /medicine/symptom:
    node: symptom
    definition: A sign by which an illness shows.
  /medicine/medical_treatment:
    node: medical_treatment
    definition: A therapy or operation.
  /living_thing:
    node: living_thing
    definition: A species or other group of organisms.
  /livingthing/animal:
    node: animal
    definition: A species or breed of animal.
  /people/ethnicity:
    node: norp
    definition: A people by nation, descent or faith, as a noun or adjective.
  /religion/religion:
    node: religion
    definition: A faith or denomination.
  /god:
    node: god
    definition: A deity.
  /language:
    node: language
    definition: A spoken or written human language.
  /law:
    node: law
    definition: A statute, treaty or constitution.
  /award:
    node: award
    definition: A prize, medal or honour.
  /title:
    node: title
    definition: A job title or rank.
  /education/educational_degree:
    node: educational_degree
    definition: An academic degree or diploma.
  /finance/currency:
    node: currency
    definition: A unit of money.
  /visual_art/color:
    node: color
    definition: A colour.
  /time:
    node: time
    definition: A date, time of day or period.
