<corpus>
<s>President <person>Ilie Munteanu</person> dissolved parliament on <date>Thursday</date>, sending <country>Moldova</country> to its third election in <date>two years</date>.</s>
<s><city>NAIROBI</city> <date>2014-03-19</date></s>
<s>By <person>Helen Okonjo</person></s>
<s>At least 23 people drowned when a ferry overturned on <place>Lake Victoria</place> <time>shortly before dawn</time>.</s>
<s><country>FRANCE</country> RECALLS ENVOY FROM <country>MALI</country></s>
<s>A jury in <city>Phoenix</city> took <time>less than three hours</time> to convict <person>Dale Rutter</person>, <date>52</date>, of poisoning his business partner.</s>
<s>Good evening, and here are the main stories.</s>
<s>"We will not be lectured," <person>Erdem</person> told supporters of his <organization>National Renewal Party</organization>.</s>
<s><nationality>Kurdish</nationality> and <nationality>Arab</nationality> councillors walked out of the session in <city>Kirkuk</city>.</s>
<s>Our correspondent <person>Fiona Strachan</person> is outside the <place>Old Bailey</place> for us <time>tonight</time>.</s>
<s>Police have not released the driver's name.</s>
<s>An earthquake shook southern <country>Peru</country> at <time>4:17 a.m.</time>, cracking walls in <city>Arequipa</city>.</s>
<s><nationality>Republican</nationality> Senator <person>Wade Hollister</person> of <place>Wyoming</place> said he would block the nomination.</s>
<s><organization>NATO</organization> to send more jets to <place>Baltic</place> region</s>
<s>The <organization>Supreme Court</organization> agreed on <date>Monday</date> to hear the fishermen's appeal.</s>
<s>BREAKING NEWS</s>
<s><person>Nguyen Thi Lan</person> spent <date>eleven years</date> in prison for a blog that few people read.</s>
<s>So, <person>Marcus</person>, what are people there actually telling you?</s>
<s><country>Japan</country> and <country>South Korea</country> will resume talks <date>next month</date>, the <organization>Foreign Ministry</organization> said.</s>
<s>An outbreak of <condition>cholera</condition> has killed 61 people in <city>Beira</city>, according to the <organization>World Health Organization</organization>.</s>
<s>(Reporting by <person>Samir Qasem</person> in <city>Amman</city>; editing by <person>Ruth Ellery</person>)</s>
<s>Firefighters battled winds of <quantity>90 kph</quantity> as the blaze consumed <quantity>4,000 hectares</quantity> of pine forest on <place>Evia</place>.</s>
<s><nationality>POLISH</nationality> FARMERS BLOCK BORDER CROSSINGS</s>
<s>Judge <person>Amélie Roussel</person> adjourned the trial until <date>9 September</date>.</s>
<s>The <organization>Labour Party</organization> held the seat, though its share of the vote fell to <percent>38%</percent>.</s>
<s>Thousands of <nationality>Catholics</nationality> walked barefoot through <city>Manila</city> on <date>Sunday</date>.</s>
<s>A <company>Lufthansa</company> flight to <city>Toronto</city> turned back over the <place>Atlantic</place> after crew smelled smoke.</s>
<s>Prosecutors say <person>Volkov</person> took <money>$2.4 million</money> in bribes while running the port.</s>
<s><city>ISLAMABAD</city>, <date>Aug 3</date> - Floodwater from the <place>Indus</place> poured into dozens more villages in <place>Sindh</place> on <date>Saturday</date>.</s>
<s><organization>Amnesty International</organization> called the verdict a travesty.</s>
<s>Six hurt in <city>Glasgow</city> bus crash</s>
<s>The ballot papers were printed in <language>Spanish</language>, <language>Quechua</language> and <language>Aymara</language>.</s>
<s>Letters to the Editor</s>
<s>Prime Minister <person>Sione Taufa</person> flew home to <country>Tonga</country> after treatment for <condition>pneumonia</condition> in <country>New Zealand</country>.</s>
<s>The <organization>FBI</organization> searched a farmhouse near <city>Dayton</city>, <place>Ohio</place>, <date>yesterday</date>.</s>
<s><nationality>Israeli</nationality> and <nationality>Palestinian</nationality> negotiators met for <time>five hours</time> at a hotel in <city>Cairo</city>.</s>
<s>No group has claimed responsibility.</s>
<s><person>Mbeki-Jones</person>, a <date>34-year-old</date> nurse, was the last to be pulled from the wreckage.</s>
<s><organization>EU</organization> WARNS <country>SERBIA</country> OVER VISA POLICY</s>
<s>Turnout was <percent>barely 41 percent</percent>, the <organization>Central Election Commission</organization> said.</s>
<s>In an interview with <organization>Le Monde</organization>, the general denied ever visiting the camp.</s>
<s>The bridge, opened in <date>1974</date>, had last been inspected <date>eight years ago</date>.</s>
<s><country>Venezuela</country> frees two <nationality>American</nationality> oil workers</s>
<s>WORLD NEWS IN BRIEF</s>
<s>Lawyers for Ms. <person>Abernathy</person> said she would plead not guilty.</s>
<s>Protesters filled <place>Taksim Square</place> and stayed until <time>about 2 a.m.</time></s>
<s>The <organization>Taliban</organization> have closed the only road into the valley, residents told the <organization>BBC</organization>.</s>
<s><person>Giorgos Manolakis</person>, who won fame with the novel <work>The Salt Orchard</work>, has died of <condition>lung cancer</condition> aged <date>81</date>.</s>
<s>You're listening to <work>Morning Report</work>; it's <time>ten past seven</time>.</s>
<s>A court in <city>Munich</city> ordered <company>Bayer</company> to pay the widow <money>350,000 euros</money>.</s>
<s><country>Ethiopia</country> accused <country>Eritrea</country> of arming the rebels, a charge <city>Asmara</city> rejects.</s>
<s>It was not immediately clear how many were on board.</s>
<s>The <organization>Coast Guard</organization> called off its search for three <nationality>Haitians</nationality> missing off <place>Florida</place>.</s>
<s>Researchers at the <organization>University of Otago</organization> followed 1,200 children for <date>two decades</date>.</s>
<s><city>BOGOTA</city> - The <organization>ELN</organization> released a kidnapped mayor to the <organization>Red Cross</organization> on <date>Friday</date>.</s>
<s>Opposition leader <person>Aung Kyaw Min</person> has not been seen in public since <date>Feb. 6</date>.</s>
<s>Frequently Asked Questions</s>
<s>Leaders arriving for the <event>G20 summit</event> were greeted by smog and striking taxi drivers.</s>
<s>That's right, <person>Joanne</person>, and the queue behind me now stretches for <quantity>about two miles</quantity>.</s>
<s>The <organization>Senate</organization> passed the <money>$14 billion</money> bill by 63 votes to 35.</s>
<s><nationality>Sunni</nationality> tribal elders in <place>Anbar</place> want the detainees freed before <event>Ramadan</event>.</s>
<s>The coroner found that the singer had taken <drug>fentanyl</drug> and <drug>diazepam</drug>.</s>
<s><person>O'Driscoll</person> told the inquiry he could not recall the memo.</s>
<s>A freight train carrying <quantity>600 tonnes</quantity> of fertiliser left the rails outside <city>Saskatoon</city>.</s>
<s>Continued on Page 14</s>
<s><country>Russia</country> and <country>China</country> abstained when the <organization>Security Council</organization> voted.</s>
<s>Divers recovered the flight recorder of the <product>ATR 72</product> from a depth of <quantity>40 metres</quantity>.</s>
<s>Teachers belonging to the <organization>National Education Union</organization> will strike on <date>15 and 16 March</date>.</s>
<s>By <person>CARLOS MENDIETA</person> and <person>ANNE-SOPHIE GIRARD</person></s>
<s>"My house was there, where the boat is," said <person>Rahima Begum</person>, pointing at the river.</s>
<s>The <organization>Pentagon</organization> confirmed that a drone had come down in the <place>Black Sea</place>.</s>
<s>And I mean, look, nobody is saying this is going to be easy.</s>
<s>Archbishop <person>Tomasz Wrona</person> apologised to victims at a Mass in <city>Krakow</city>.</s>
<s>A curfew runs from <time>8 p.m.</time> to <time>6 a.m.</time> throughout <place>Kaduna</place> state.</s>
<s>The <organization>Greens</organization> and the <organization>Social Democrats</organization> remain far apart on motorway building.</s>
<s><event>TYPHOON MARISA</event> HEADS FOR <country>TAIWAN</country></s>
<s>Veterans of <event>World War Two</event> laid wreaths at the <place>Cenotaph</place>.</s>
<s><person>Al-Mansouri</person> was arrested at <place>Heathrow Airport</place> on a <nationality>Belgian</nationality> warrant.</s>
<s>Corrects spelling of name in paragraph four</s>
<s>Two climbers were flown off <place>Mont Blanc</place> with <condition>frostbite</condition>.</s>
<s>Governor <person>Lucia Benavides</person> signed the measure <date>late last week</date>, without cameras.</s>
<s>Hackers stole the records of 3 million patients, the <organization>Department of Health</organization> admitted.</s>
<s><city>Kyiv</city> says power restored to most of <city>Odesa</city></s>
<s>Speaking in <language>French</language>, the accused gave only his name and age.</s>
<s>Terms of Use and Privacy Policy</s>
<s>Joining me now from <city>Washington</city> is Professor <person>Ira Feldstein</person> of the <organization>Brookings Institution</organization>.</s>
<s>The <nationality>Maoists</nationality> quit the coalition in <country>Nepal</country> <date>three weeks ago</date>.</s>
<s>Bail was set at <money>$250,000</money>.</s>
<s><country>AUSTRALIA</country> CULLS HENS AFTER <condition>BIRD FLU</condition> FOUND</s>
<s>Smugglers charge <money>around 3,000 dollars</money> for the crossing from <country>Libya</country> to <place>Lampedusa</place>.</s>
<s>Witnesses described a loud bang, then silence.</s>
<s>The <organization>International Criminal Court</organization> in <city>The Hague</city> unsealed the warrant <time>this afternoon</time>.</s>
<s><person>Tupaq Condori</person> leads a federation of <nationality>Bolivian</nationality> coca growers.</s>
<s>Inspectors from the <organization>IAEA</organization> are due in <city>Tehran</city> on <date>Oct. 21</date>.</s>
<s>Mayor survives recall vote</s>
<s>The fire began in a kitchen on the ninth floor of <place>Larkfield Tower</place>, the <organization>London Fire Brigade</organization> believes.</s>
<s><nationality>Hindus</nationality> and <nationality>Muslims</nationality> cleared the rubble together.</s>
<s><country>Mexico</country>'s navy seized <quantity>2.5 tons</quantity> of cocaine from a speedboat.</s>
<s>A spokeswoman for <person>Whitlock</person> did not return calls.</s>
<s>ANALYSIS - Why The Ceasefire May Not Hold</s>
<s><organization>Hezbollah</organization> and its allies lost their majority in <date>2022</date>.</s>
<s>Drought has gripped the <place>Horn of Africa</place> for <date>much of the past decade</date>.</s>
<s>Detective Inspector <person>Gareth Pugh</person> appealed to anyone who saw a white <product>Ford Transit</product> on <place>Mill Lane</place>.</s>
<s><city>SANTIAGO</city>, <country>Chile</country> (<organization>AP</organization>) - Students occupied a dozen schools <date>Tuesday</date>.</s>
<s>Former <nationality>Czech</nationality> spy chief cleared of leaking files</s>
<s>The sentence was cut to <date>18 months</date> on appeal.</s>
<s>Thank you both very much indeed.</s>
<s><person>Fatoumata Keita</person> became the first woman to lead the <organization>Constitutional Council</organization>.</s>
<s>Ash from <place>Mount Merapi</place> closed the airport at <city>Yogyakarta</city>.</s>
<s><country>U.S.</country>, <country>CUBA</country> TO DISCUSS MIGRATION IN <date>JULY</date></s>
<s>The film, <work>A Winter Without Bread</work>, was banned <date>a day</date> before its premiere at the <event>Berlin Film Festival</event>.</s>
<s>Cases of <condition>measles</condition> have tripled in <country>Romania</country>, where <percent>only 62%</percent> of toddlers get both shots.</s>
<s>Neither <person>Sandoval</person> nor his brother <person>Efraín</person> was at home when officers came.</s>
<s>Photo Gallery: Readers' Best Pictures</s>
<s><organization>Greenpeace</organization> activists boarded a rig bound for the <place>Arctic</place>.</s>
<s>Queen <person>Ingrid</person> will open the hospital on <date>2 June 2026</date>.</s>
<s>Talks broke up at <time>0300 GMT</time> with no date set for more.</s>
<s><city>JAKARTA</city>, <date>Nov 9</date> - A landslide buried 14 houses in <place>West Java</place>.</s>
<s><person>Baptiste</person> denies all six charges.</s>
<s><country>Armenia</country> and <country>Azerbaijan</country> swapped prisoners at the border on <date>Wednesday</date>.</s>
<s>ELECTION RESULTS AT A GLANCE</s>
<s>The <organization>Justice Department</organization> has opened an inquiry into the <organization>Memphis Police Department</organization>.</s>
<s>Former president <person>Octavio Lemos</person> was placed under house arrest in <city>Asuncion</city>.</s>
<s><nationality>Danish</nationality> police hold three over harbour blast</s>
<s><organization>UNICEF</organization> needs <money>$85 million</money> to keep its clinics in <country>Yemen</country> open.</s>
<s>By <person>Tariq Mahmood</person>, Political Editor</s>
<s>A gas leak is the likeliest cause, fire chief <person>Ron Petrakis</person> said.</s>
<s>The <nationality>Conservatives</nationality> lost control of <organization>Kent County Council</organization>.</s>
<s><country>IRAQ</country> REOPENS CROSSING WITH <country>SYRIA</country></s>
<s>Hundreds of <nationality>Rohingya</nationality> came ashore in <place>Aceh</place> after <date>a month</date> at sea.</s>
<s>The hearing was held behind closed doors.</s>
<s>Chancellor <person>Katrin Vollmer</person> will visit <city>Warsaw</city> and <city>Vilnius</city> <date>next week</date>.</s>
<s><organization>NASA</organization> postponed the launch by <time>48 hours</time>.</s>
<s>Storm cuts power to 200,000 in <place>Brittany</place></s>
<s>Stay with us, there's plenty more to come.</s>
<s>The <organization>Knesset</organization> approved the law <time>just after midnight</time>.</s>
<s><nationality>Buddhist</nationality> monks led the march through <city>Mandalay</city>.</s>
<s>A lorry shed its load on the <place>M6</place> near <city>Preston</city> <time>this morning</time>.</s>
<s><organization>Interpol</organization> has circulated a photograph of <person>Dragan Simic</person>, <date>47</date>.</s>
<s>Opinion and Comment</s>
<s><country>Sudan</country>'s army said it had driven the <organization>Rapid Support Forces</organization> from the town.</s>
<s>"Enough is enough," Mrs <person>Adeleke</person> said outside the court.</s>
<s>The <place>Danube</place> is expected to crest at <quantity>8.9 metres</quantity> in <city>Budapest</city>.</s>
<s><person>Sarah</person>, thanks. <person>Tom Bradwell</person> has the rest of <date>the day</date>'s news.</s>
<s>Support for the <organization>Freedom Party</organization> has slipped to <percent>19%</percent>, a poll for <organization>Der Standard</organization> found.</s>
<s><nationality>TURKISH</nationality> COURT FREES EDITOR</s>
<s>The boy, who cannot be named, was remanded in custody.</s>
<s><person>Hashemi</person> fled to <country>Canada</country> in <date>the early 2000s</date>.</s>
<s>Rebels of the <organization>M23</organization> are within <quantity>20 km</quantity> of <city>Goma</city>.</s>
<s>Doctors in <city>Havana</city> say they have run out of <drug>insulin</drug>.</s>
<s>The <organization>White House</organization> played down the remark.</s>
<s>Defence Minister <person>Raimonds Ozols</person> put the cost at <money>200 million euros</money>.</s>
<s>What Happens Next</s>
<s>Schools in <place>Quebec</place> must teach mainly in <language>French</language>.</s>
<s>The <organization>Washington Post</organization> first reported the payments <date>last Thursday</date>.</s>
<s><person>Castillo</person> and <person>Reyes</person> were each jailed for <date>twelve years</date>.</s>
<s><country>Greece</country> rescues 74 migrants off <place>Crete</place></s>
<s>Now, you've been to <country>Afghanistan</country> many times; has it ever felt like this?</s>
<s>Delegates at <event>COP27</event> argued through <time>the night</time>.</s>
<s>The toll is expected to rise.</s>
<s><organization>ASEAN</organization> ministers urged restraint in the <place>South China Sea</place>.</s>
<s><nationality>Protestant</nationality> and <nationality>Catholic</nationality> clergy issued a joint appeal in <city>Belfast</city>.</s>
<s>POPE TO VISIT <country>MONGOLIA</country></s>
<s>A <company>Greyhound</company> bus overturned outside <city>Tulsa</city>, injuring 19.</s>
<s><person>Yamamoto</person>'s resignation leaves the <organization>Liberal Democratic Party</organization> without an obvious heir.</s>
<s>(Additional reporting by <person>Inga Berzina</person> in <city>Riga</city>)</s>
<s>The museum paid <money>£4m</money> for <work>Girl at a Blue Window</work> in <date>2011</date>.</s>
<s>Polls close at <time>10 o'clock</time>.</s>
<s><country>Ecuador</country> declares emergency after jail riot</s>
<s>Speaker <person>Njoroge</person> suspended the sitting when a chair was thrown.</s>
<s>Corrections and Clarifications</s>
<s>The <organization>Royal Navy</organization> shadowed a <nationality>Russian</nationality> frigate through the <place>English Channel</place>.</s>
<s>He suffered a <condition>broken pelvis</condition> and <condition>burns</condition>, a spokesman for <organization>St Vincent's Hospital</organization> said.</s>
<s><city>ANKARA</city> - Parliament extended the mandate by <date>one year</date>.</s>
<s>Uh, no, I don't think <person>Mitchell</person> ever said that.</s>
<s><nationality>Moroccans</nationality> queued for <time>hours</time> to give blood.</s>
<s><person>LINDGREN</person> SWORN IN AS PREMIER</s>
<s>Voters in <place>Catalonia</place> go to the polls on <date>May 12</date>.</s>
<s>Officials gave no further details.</s>
<s><person>Abdullahi Garba</person>, a trader in <city>Kano</city>, lost everything in the fire.</s>
<s><country>Iran</country> has enriched uranium to <percent>60 percent</percent>, diplomats say.</s>
<s>Striking dockers return to work in <city>Marseille</city></s>
<s>The <nationality>Communists</nationality> boycotted the ceremony at the <place>Kremlin</place>.</s>
<s>Welcome back to <work>The World Tonight</work>.</s>
<s>Attorney General <person>Renee Whitaker</person> said the law dated from <date>the 1930s</date>.</s>
<s><condition>Ebola</condition> case confirmed in <country>Uganda</country></s>
<s>YOUR QUESTIONS ANSWERED</s>
<s>Rescuers reached the cave <date>three days later</date> and found <person>Ionescu</person> asleep.</s>
<s>A <nationality>Norwegian</nationality> tourist was fined <money>500 euros</money> for swimming in the <place>Grand Canal</place>.</s>
<s><city>Ankara</city> summoned the <nationality>Greek</nationality> ambassador on <date>Tuesday</date> after coast guard boats from the two countries collided off <place>Kos</place>.</s>
<s><person>Mbarga</person>, who has led the <organization>Union for Democratic Progress</organization> (<organization>UDP</organization>) since <date>2011</date>, refused to concede and called for a recount.</s>
<s><city>DAKAR</city>, <date>Feb 12</date> - Students blocked the airport road for <date>a third day</date>, demanding grants that have gone unpaid since <date>October</date>.</s>
<s>Rebels of the <organization>ELN</organization> freed two surveyors in <place>Arauca</place> on <date>Sunday</date>, handing them to a delegation of <nationality>Catholic</nationality> priests.</s>
<s><country>Nepal</country> coalition wobbles as <nationality>Maoists</nationality> quit cabinet</s>
<s>By <person>Oksana Hrytsenko</person> and <person>Tom Ferriby</person></s>
<s>The <organization>Interior Ministry</organization> put the crowd at 12,000, but the newspaper <organization>Le Soir</organization> counted three times as many in central <city>Brussels</city>.</s>
<s><person>Tuiasosopo</person> told <organization>Radio New Zealand</organization> that <country>Samoa</country> would not sign the fisheries pact until its villages had been consulted.</s>
<s>The <organization>Constitutional Court</organization> struck down the media law on <date>June 9</date>, a setback for Prime Minister <person>Radomir Velkov</person> and his allies.</s>
<s>Fighters from <organization>M23</organization> seized two hills above <city>Sake</city> <time>overnight</time>, residents and a <organization>U.N.</organization> official said by telephone.</s>
<s><city>LIMA</city> - Lawmakers voted <date>late on Thursday</date> to censure Mining Minister <person>Graciela Huamani</person> over a spill that poisoned the <place>Mantaro River</place>.</s>
<s>Support for the <organization>SPD</organization> slipped to <percent>17 percent</percent> in a poll for the broadcaster <organization>ZDF</organization>, two points lower than <date>a month ago</date>.</s>
<s><person>Haddadin</person> flies to <city>Cairo</city> for truce talks</s>
<s>A <date>34-year-old</date> teacher was jailed for <date>six years</date> in <city>Minsk</city> for sending photographs of a troop train to a friend.</s>
<s><city>Beijing</city> dismissed the complaint as theatre and said <city>Manila</city> should remove its markers from the reef in the <place>South China Sea</place>.</s>
<s>The <organization>African Union</organization> suspended <country>Guinea</country> and gave the colonels <date>90 days</date> to publish a timetable for elections.</s>
<s><nationality>Sunni</nationality> lawmakers boycotted the budget debate in <city>Baghdad</city>, saying <place>Anbar</place> had received none of the <money>$300 million</money> promised <date>last year</date>.</s>
<s>The deal has yet to be signed, and few of those who drafted it expect that it will be.</s>
<s><organization>EU</organization> foreign ministers meeting in <city>Luxembourg</city> added eleven judges to their sanctions list despite objections from <country>Hungary</country>.</s>
<s><city>KABUL</city>, <date>Aug. 3</date> - A bomb hidden in a fruit cart killed seven people outside the <organization>Education Ministry</organization> at <time>about 8 a.m.</time></s>
<s><person>Oyelaran</person> left the <organization>PDP</organization> for the governing <organization>APC</organization> in <date>2019</date> and was rewarded with a ministry <date>five months later</date>.</s>
<s><country>Chile</country> senate rejects pension overhaul</s>
<s>Defence Minister <person>Aino Karjalahti</person> said <country>Finland</country> would buy 40 more howitzers over <date>the next decade</date> at a cost of <money>380 million euros</money>.</s>
<s>The state news agency <organization>SANA</organization> reported explosions near <city>Homs</city> <time>shortly after midnight</time> but gave no word of casualties.</s>
<s>Prosecutors at the <organization>International Criminal Court</organization> accuse <person>Abdelrahim Tago</person> of ordering the burning of nine villages in <place>Darfur</place> in <date>the early 2000s</date>.</s>
<s>Reporting by <person>Yusuf Demirkol</person>; Writing by <person>Clare Penhallow</person>; Editing by <person>Raj Menon</person></s>
<s><organization>Hezbollah</organization> said it had downed a drone over southern <country>Lebanon</country>, a claim the <nationality>Israeli</nationality> military declined to discuss.</s>
<s>In <place>West Bengal</place>, the <organization>BJP</organization> has dropped a third of its sitting members, among them the former actress <person>Mitali Sengupta</person>.</s>
<s><city>Canberra</city> offered <money>A$45 million</money> to rebuild police barracks in <city>Honiara</city>, which were gutted during riots <date>two years ago</date>.</s>
<s>ELECTION RESULTS BY DISTRICT</s>
<s>The <organization>Karen National Union</organization> (<organization>KNU</organization>) said air strikes had driven 4,000 villagers across the <place>Salween River</place> since <date>the weekend</date>.</s>
<s><nationality>Democrats</nationality> on the <organization>Senate Judiciary Committee</organization> want <person>Brackenridge</person> to explain who paid for his fishing trips to <place>Alaska</place>.</s>
<s>Turnout was <percent>just 38%</percent>, the lowest since <country>Tunisia</country> began holding free elections, the commission said on <date>Monday</date>.</s>
<s><organization>IAEA</organization> chief seeks access to <nationality>Iranian</nationality> workshop</s>
<s><person>Nakagome</person> resigned as <organization>LDP</organization> policy chief after the <organization>Asahi Shimbun</organization> reported that his office had hidden <money>28 million yen</money> in donations.</s>
<s>Envoys from <country>Armenia</country> and <country>Azerbaijan</country> agreed on <quantity>12 km</quantity> of their border but left the hardest stretch for <date>the autumn</date>.</s>
<s>The <organization>Kremlin</organization> said it had seen no such letter, and that <city>Moscow</city> would in any case not bargain in public.</s>
<s><nationality>Tuareg</nationality> separatists of the <organization>CMA</organization> pulled out of <city>Kidal</city> on <date>Nov. 14</date> after running short of fuel and ammunition.</s>
<s><person>Ferreira Lobo</person>, <date>71</date>, a former dockworker, won <percent>52.3 percent</percent> of the vote in <date>Sunday</date>'s runoff.</s>
<s>Gunmen kill mayor in southern <country>Philippines</country></s>
<s>The <organization>Home Office</organization> admitted that 900 asylum files had been lost when an archive in <city>Croydon</city> flooded <date>last winter</date>.</s>
<s><city>Seoul</city> said the missile flew <quantity>about 600 km</quantity> before falling into the sea, the fourth launch by <city>Pyongyang</city> <date>this month</date>.</s>
<s>A spokesman for the <organization>Rapid Support Forces</organization> blamed the army for the shelling, which closed the last hospital in <city>El Obeid</city>.</s>
<s>The <organization>ANC</organization> lost control of the council in <city>Durban</city> after three small parties backed <person>Sipho Mthalane</person> of the <organization>IFP</organization>.</s>
<s><country>Bolivia</country>'s <organization>Supreme Electoral Tribunal</organization> barred <person>Quispe</person> from running, ruling that he had lived abroad for <date>the past five years</date>.</s>
<s>Speaking in <language>Catalan</language>, <person>Montserrat Puigvert</person> told the court in <city>Madrid</city> that she did not recognise its authority.</s>
<s>Officials would not say how many people had been detained or where they were being held.</s>
<s><organization>UNHCR</organization> said <percent>more than 60 percent</percent> of those arriving in eastern <country>Chad</country> were children, many suffering from <condition>measles</condition>.</s>
<s><person>Zielinska</person> survives confidence vote, vows to stay until <date>2027</date></s>
<s><city>JAKARTA</city>, <date>May 21</date> - The <organization>Corruption Eradication Commission</organization> (<organization>KPK</organization>) arrested a governor from <place>Sulawesi</place> as he boarded a flight.</s>
<s>Leaders at the <event>G20 summit</event> argued until <time>3 a.m.</time> over a single paragraph on coal, a <nationality>Canadian</nationality> delegate said.</s>
<s><organization>Houthi</organization> negotiators want civil servants' salaries paid before any prisoner swap, a condition <city>Riyadh</city> rejected <date>earlier this week</date>.</s>
<s><person>Bat-Erdene</person> told <organization>Bloomberg Television</organization> that <country>Mongolia</country> could not afford to choose between its two neighbours.</s>
<s><organization>Sinn Fein</organization> and the <organization>DUP</organization> traded blame as <place>Northern Ireland</place> entered <date>a second year</date> without a budget.</s>
<s>Gangs control the road north from <city>Port-au-Prince</city> and charge <money>up to $500</money> a truck, the <organization>World Food Programme</organization> said.</s>
<s><country>Ethiopia</country>, <country>Egypt</country> fail to narrow gap on <place>Nile</place> dam</s>
<s>The <organization>Higher Regional Court</organization> in <city>Koblenz</city> sentenced a former <nationality>Syrian</nationality> prison guard to <date>twelve years</date> for torture.</s>
<s><person>Rahimov</person> has ruled since <date>the mid-1990s</date>, and a referendum set for <date>April 30</date> would let him stay for life.</s>
<s>CORRECTED - FIXES SPELLING IN THIRD PARAGRAPH</s>
<s>Shelling cut power to <city>Kherson</city> for <date>two days</date>, Governor <person>Vitaliy Dorosh</person> said, adding that repair crews had come under fire.</s>
<s>The <organization>FMLN</organization> won no seats at all, a humiliation for a party that governed <country>El Salvador</country> for <date>a decade</date>.</s>
<s><city>Paris</city> and <city>Berlin</city> remain at odds over the fighter project, officials told the <organization>Financial Times</organization> ahead of <date>next week</date>'s meeting.</s>
<s><city>OTTAWA</city> - <organization>NDP</organization> whip <person>Colleen Arsenault</person> said her party would vote against the budget unless it paid for school meals.</s>
<s><organization>ECOWAS</organization> lifts travel ban on <country>Niger</country> officers</s>
<s>The <organization>Polisario Front</organization> said it had fired on a <nationality>Moroccan</nationality> post in <place>Western Sahara</place>; there was no comment from <city>Rabat</city>.</s>
<s><person>Tevita Rokoduru</person>, a retired colonel, was sworn in <date>yesterday</date> in <city>Suva</city> at the head of a three-party coalition.</s>
<s><organization>Amnesty International</organization> documented 43 disappearances between <date>March</date> and <date>July 2021</date>, most of them near army checkpoints.</s>
<s>"I was never asked, and I would have said no," <person>Lindegaard</person> wrote in the daily <organization>Politiken</organization> on <date>Wednesday</date>.</s>
<s>The <organization>Pentagon</organization> will move 1,500 marines from <place>Okinawa</place> to <place>Guam</place> by <date>the end of next year</date>, officials said.</s>
<s><nationality>Kosovo Serbs</nationality> parked trucks across a bridge in <city>Mitrovica</city>, and <organization>KFOR</organization> gave them until <time>noon</time> to clear it.</s>
<s><country>Venezuela</country> expelled three <nationality>Dutch</nationality> diplomats after accusing <city>The Hague</city> of sheltering coup plotters on <place>Curacao</place>.</s>
<s>The <organization>PKK</organization> claimed the ambush in a statement carried by the <organization>Firat</organization> news agency, saying four of its fighters had died.</s>
<s><person>Chikwanha</person>, the <organization>ZANU-PF</organization> candidate, handed out seed and fertiliser in <place>Masvingo</place> province <date>three days</date> before polling.</s>
<s>Party Votes Seats Change</s>
<s><city>DHAKA</city>, <date>Jan 7</date> - The opposition <organization>BNP</organization> called a <date>two-day</date> strike after police sealed its headquarters and arrested <person>Mahbub Talukdar</person>.</s>
<s>The <organization>Security Council</organization> renewed the mission for <date>six months</date>, with <country>Russia</country> and <country>China</country> abstaining.</s>
<s><nationality>Peronist</nationality> governors warned <person>Etcheverry</person> that his spending cuts would not get through <organization>Congress</organization> without money for provincial roads.</s>
<s>Farmers dumped <quantity>30 tonnes</quantity> of manure outside the <organization>Agriculture Ministry</organization> in <city>Warsaw</city> to protest against <nationality>Ukrainian</nationality> grain imports.</s>
<s><city>Tehran</city> says sanctions must go first</s>
<s><person>Somchai Rattanakul</person> was stripped of his seat by judges who found he still owned shares in a defunct <nationality>Thai</nationality> radio station.</s>
<s>The <organization>OSCE</organization> said voting was orderly but that state television had given <percent>85 percent</percent> of its coverage to <person>Nurlanov</person>.</s>
<s><organization>Labor</organization> holds a one-seat majority in <place>Queensland</place>, and the <organization>Greens</organization> have named a ban on new mines as their price.</s>
<s>Additional reporting by <person>Ines Carvalhal</person> in <city>Maputo</city> and <person>Peter Odhiambo</person> in <city>Kampala</city></s>
<s>A ceasefire brokered by <country>Qatar</country> took effect at <time>0400 GMT</time> and appeared to be holding <time>six hours later</time>.</s>
<s>Veterans of the <event>Falklands War</event> gathered in <city>Buenos Aires</city> on <date>April 2</date> to demand the pensions they were promised.</s>
<s>The <organization>European Court of Human Rights</organization> ordered <country>Croatia</country> to pay <money>40,000 euros</money> to an <nationality>Afghan</nationality> family turned back at its border.</s>
<s><person>Okonkwo-Hale</person> to lead inquiry into barracks deaths</s>
<s>The <organization>TTP</organization> has stepped up attacks in <place>Khyber Pakhtunkhwa</place> in <date>recent weeks</date>, killing 31 policemen, according to the newspaper <organization>Dawn</organization>.</s>
<s>It was not immediately clear who had fired first, and the two accounts could not be reconciled.</s>
<s><person>Van Oostrum</person> broke off coalition talks with the <organization>VVD</organization> on <date>Tuesday</date> <time>evening</time>, saying he had been misled about the deficit.</s>
<s><organization>ASEAN</organization> ministers again declined to invite <country>Myanmar</country>'s generals, leaving an empty chair at their <date>annual</date> retreat in <city>Vientiane</city>.</s>
<s>The <organization>Sudan People's Liberation Movement</organization> (<organization>SPLM</organization>) postponed its congress for the third time, <organization>Radio Tamazuj</organization> reported from <city>Juba</city>.</s>
<s><nationality>Mapuche</nationality> leaders said the state of emergency in <place>Araucania</place>, renewed every <date>30 days</date>, had turned their villages into garrisons.</s>
<s><country>Libya</country> rivals agree on central bank chief</s>
<s><person>Kealoha</person> raised <money>$4.2 million</money> in <date>the first quarter</date>, twice as much as her <nationality>Republican</nationality> opponent, filings showed.</s>
<s>An aide to <person>Al-Mutairi</person> told <organization>Al Jazeera</organization> that the emir would dissolve the <organization>National Assembly</organization> within <date>days</date>.</s>
<s>The <organization>Ministry of Public Security</organization> in <city>Hanoi</city> confirmed the arrest of <person>Pham Duc Khoa</person>, a lawyer who had defended evicted farmers.</s>
<s><city>BOGOTA</city>, <date>Sept 18</date> - Former <organization>FARC</organization> commander <person>Wilmer Arboleda</person> asked forgiveness of 200 victims at a hearing that lasted <time>nine hours</time>.</s>
<s>FACTBOX - WHAT HAPPENS NEXT</s>
<s>Peacekeepers from <organization>MINUSCA</organization> escorted ballot boxes to <city>Bambari</city> along a road held until <date>last month</date> by the <organization>UPC</organization> militia.</s>
<s><person>Papadimas</person> accused <organization>Syriza</organization> of wrecking the inquiry, and was ordered from the chamber when he refused to sit down.</s>
<s><country>India</country> and <country>Pakistan</country> each withdrew a diplomat after an exchange of fire in <place>Kashmir</place> wounded five herders.</s>
<s><organization>Hamas</organization> delegation due in <city>Doha</city> on <date>Thursday</date></s>
<s>The <organization>Court of Appeal</organization> in <city>Kuala Lumpur</city> cut <person>Azlan Mokhtar</person>'s sentence by half but upheld a fine of <money>12 million ringgit</money>.</s>
<s>Since <date>the 1980s</date> the <organization>MFDC</organization> has fought for the independence of <place>Casamance</place>, although it now has only a few hundred men.</s>
<s><nationality>Icelandic</nationality> voters go to the polls <date>tomorrow</date> after a scandal over fishing quotas brought down <person>Thorvaldsdottir</person>'s government.</s>
<s>By <person>Leung Ka-wai</person></s>
<s><organization>Boko Haram</organization> fighters abducted 30 women gathering firewood near <city>Maiduguri</city>, a militia leader, <person>Bukar Goni</person>, told <organization>AFP</organization>.</s>
<s><city>Havana</city> freed 52 prisoners on <date>Christmas Eve</date> under an agreement negotiated with the <organization>Vatican</organization> over <date>eighteen months</date>.</s>
<s>The <organization>FPO</organization> came first in <place>Styria</place> with <percent>34 percent</percent>, according to projections by the public broadcaster <organization>ORF</organization>.</s>
<s><person>Ngata</person> said the bill insulted every <nationality>Maori</nationality> family, and promised to walk the <quantity>640 km</quantity> from <city>Auckland</city> to <city>Wellington</city>.</s>
<s>Curfew eased in <city>Noumea</city> after quiet <date>week</date></s>
<s>Soldiers surrounded the state broadcaster in <city>Bissau</city> at <time>around 5:30 a.m.</time> and played martial music until <time>midday</time>.</s>
<s>The <organization>State Department</organization> urged <nationality>Americans</nationality> to leave <country>Burkina Faso</country> while commercial flights were still running.</s>
<s><person>Iturbide</person>, once a rising figure in the <organization>PRI</organization>, was extradited from <country>Spain</country> on <date>March 6, 2018</date> to face embezzlement charges.</s>
<s>The <organization>Baloch Liberation Army</organization>, or <organization>BLA</organization>, said it had blown up a gas pipeline <quantity>70 miles</quantity> east of <city>Quetta</city>.</s>
<s>Neither side would comment on the talks, which are being held behind closed doors.</s>
<s><organization>Likud</organization> rebels threatened to sink the conscription bill in the <organization>Knesset</organization>, <organization>Haaretz</organization> reported, citing two people close to <person>Ben-Shahar</person>.</s>
<s><country>Ecuador</country> declares emergency after prison riot kills 19</s>
<s><person>Mwansa</person> campaigned on a promise to end power cuts, but <city>Lusaka</city> is still without electricity for <time>up to 17 hours</time> at a stretch.</s>
<s>The <organization>Federal Election Commission</organization> fined the campaign <money>$85,000</money> for failing to report loans from <company>Tidewell Logistics LLC</company>.</s>
<s><nationality>Communist</nationality> deputies in the <organization>State Duma</organization> voted against the increase, a rare show of dissent <date>eight months</date> before elections.</s>
<s><city>Algiers</city> recalled its envoy from <city>Bamako</city> in <date>December</date>, and the frontier has been closed to traders ever since.</s>
<s>Delegates at <event>COP29</event> booed when <person>Halloran</person> said that rich countries had already paid their share.</s>
<s><organization>FBI</organization> searches home of <place>Ohio</place> lawmaker</s>
<s>The <organization>Kuomintang</organization> nominated <person>Hsu Wen-ling</person>, a former surgeon, to challenge the <organization>DPP</organization> in <city>Kaohsiung</city>.</s>
<s>A tribunal in <city>Sarajevo</city> convicted <person>Dragoljub Peric</person> of killing 14 prisoners during the <event>Bosnian War</event>, <date>three decades</date> after the crime.</s>
<s>The <organization>Red Cross</organization> said water would run out in <city>Taiz</city> within <date>ten days</date> unless fuel was allowed through.</s>
<s><person>Abubakar</person> and <person>Teixeira</person> shook hands for the cameras but took no questions after <time>40 minutes</time> of talks.</s>
<s>MORE TO FOLLOW</s>
<s><country>Guyana</country> asked the <organization>ICJ</organization> to intervene after troops were seen building a bridge into the <place>Essequibo</place> region.</s>
<s>The <organization>CGT</organization> union called a strike for <date>Jan. 19</date>, warning that no trains would run between <city>Lyon</city> and <city>Marseille</city>.</s>
<s><nationality>Somali</nationality> forces retake port town, minister says</s>
<s>The <organization>National Resistance Front</organization> (<organization>NRF</organization>) said it had killed six <organization>Taliban</organization> guards in <place>Panjshir</place>; the authorities denied any clash.</s>
<s><person>Cojocaru</person>, a <date>45-year-old</date> mathematician, has never held office and did not belong to a party until <date>last spring</date>.</s>
<s><city>Brasilia</city> sent 800 federal police to <place>Roraima</place> to evict gold miners, acting on an order from the <organization>Supreme Federal Court</organization>.</s>
<s><city>GENEVA</city> - Donors pledged <money>$1.1 billion</money> for <country>Yemen</country> on <date>Monday</date>, <percent>less than 30 percent</percent> of what aid agencies had sought.</s>
<s>The <organization>SNP</organization> said <person>Muirhead</person> had been suspended while it looked into allegations published in <organization>The Herald</organization>.</s>
<s><person>Kagabo</person> pardons jailed rival ahead of <organization>Commonwealth</organization> visit</s>
<s>Tribal fighting in the highlands of <country>Papua New Guinea</country> has killed 70 people over <date>the past fortnight</date>, the <organization>Post-Courier</organization> said.</s>
<s><nationality>Shi'ite</nationality> pilgrims were stranded at the border for <date>four days</date> after <country>Iraq</country> changed its visa rules without warning.</s>
<s>The <organization>Electoral Commission</organization> in <city>Accra</city> said results from the <place>Ashanti</place> region would not be ready before <date>Wednesday</date>.</s>
<s><organization>UNITA</organization> says <person>Domingos Kapenda</person> was beaten in custody, and has asked the <organization>Attorney General's Office</organization> for an independent autopsy.</s>
<s><city>Tokyo</city> lodged a protest after four <nationality>Chinese</nationality> vessels spent <time>more than 20 hours</time> near the <place>Senkaku Islands</place>.</s>
<s>The amendment needs a two-thirds majority in both chambers and is thought unlikely to get it.</s>
<s><country>Slovakia</country> scraps special prosecutor despite <organization>European Commission</organization> warning</s>
<s>Judge <person>Marisol Echeverria</person> fled <country>Guatemala</country> in <date>2022</date> and now works in a library in <place>Maryland</place>.</s>
<s>The <organization>ADF</organization> has killed hundreds around <city>Beni</city> <date>this year</date> despite a joint offensive by <nationality>Ugandan</nationality> and <nationality>Congolese</nationality> troops.</s>
<s><person>Wickremaratne</person> told <organization>Parliament</organization> that talks with the <organization>IMF</organization> would conclude by <date>mid-September</date>, provided creditors agreed.</s>
<s><city>NICOSIA</city>, <date>July 4</date> - Rival leaders in <country>Cyprus</country> agreed to open a new checkpoint, their first accord in <date>seven years</date>.</s>
<s>Opposition daily <organization>Cumhuriyet</organization> said <person>Karabulut</person> had been taken from his flat in <city>Izmir</city> <time>before dawn</time>.</s>
<s>The <organization>Liberal Democrats</organization> overturned a majority of 19,000 in <place>Shropshire</place>, leaving <nationality>Conservative</nationality> backbenchers muttering about <person>Ashcombe</person>'s future.</s>
<s><country>Kyrgyzstan</country> and <country>Tajikistan</country> will swap <quantity>about 190 hectares</quantity> of orchards under a treaty signed in <city>Bishkek</city>.</s>
<s><person>Solorzano</person> was stripped of his <nationality>Nicaraguan</nationality> citizenship and put on a plane to <city>Miami</city> with only the clothes he wore.</s>
<s>The <organization>Ministry of Defence</organization> said a frigate had shadowed the submarine through the <place>English Channel</place> for <date>three days</date>.</s>
<s>TEXT OF JOINT STATEMENT</s>
<s><nationality>Rohingya</nationality> refugees in <city>Cox's Bazar</city> will see their <date>monthly</date> ration cut to <money>$8</money> from <date>June 1</date>, the <organization>WFP</organization> said.</s>
<s><person>Baptiste</person> quits as <country>Haiti</country> police chief</s>
<s>The <organization>Oromo Liberation Army</organization> (<organization>OLA</organization>) said talks in <place>Zanzibar</place> had collapsed because <city>Addis Ababa</city> would not discuss sharing power.</s>
<s><organization>Fidesz</organization> lawmakers stayed away from the session, so the vote sought by <person>Szekeres</person> was put off until <date>February</date>.</s>
<s><city>MONTEVIDEO</city> - <organization>Mercosur</organization> leaders ended their summit without a communique after <country>Uruguay</country> insisted on pursuing its own trade deals.</s>
<s>The <organization>MILF</organization> has handed in 2,000 rifles since <date>August</date>, but commanders on <place>Mindanao</place> complain that promised jobs have not come.</s>
<s><country>Norway</country> expels embassy driver suspected of spying</s>
<s><person>Benhaddou</person>'s memoir, <work>A Country in the Waiting Room</work>, was pulled from shops in <city>Casablanca</city> <date>a day</date> after publication.</s>
<s>The <organization>Arab League</organization> will meet in emergency session on <date>Saturday</date> at the request of <country>Jordan</country>, the <organization>Petra</organization> agency said.</s>
<s>Police in <city>Belgrade</city> said 14 officers were hurt when marchers tried to force their way into the offices of <organization>RTS</organization>.</s>
<s><person>Anahera Pomare</person>, Political Editor</s>
<s><city>Kyiv</city> says it needs the air defence batteries before <date>winter</date>; <city>Rome</city> has promised one and <city>Athens</city> has refused.</s>
<s>A military court in <city>Kinshasa</city> acquitted <person>Ilunga</person> of treason but sentenced his driver to <date>20 years</date>.</s>
<s>The <organization>Syrian Democratic Forces</organization> (<organization>SDF</organization>) recaptured 90 inmates who had tunnelled out of a prison in <city>Hasaka</city> on <date>Friday</date> <time>night</time>.</s>
<s><person>Vasquez Rojas</person> is the fifth interior minister in <date>14 months</date>, and <organization>La Republica</organization> gave him until <date>Easter</date>.</s>
<s>The <organization>Pacific Islands Forum</organization> backed <country>Tuvalu</country>'s demand that its sea borders stay fixed even if the land goes under.</s>
<s>Candidate Party Share of vote</s>
<s><nationality>Hindu</nationality> and <nationality>Sikh</nationality> groups in <city>Brampton</city> appealed for calm after <date>a weekend</date> of scuffles outside two temples.</s>
<s><city>RAMALLAH</city>, <place>West Bank</place> - <organization>Fatah</organization> expelled <person>Nidal Barakeh</person> on <date>Sunday</date> for announcing his own list of candidates.</s>
<s>The <organization>Bundestag</organization> extended the deployment by 412 votes to 198, with the <organization>AfD</organization> opposed and <person>Reinholt</person> absent.</s>
<s><country>Eritrea</country> has not answered the allegations, which are set out in a report to the <organization>Human Rights Council</organization> dated <date>12 May 2016</date>.</s>
<s>Court frees <person>Tsegaye</person> on bail</s>
<s>The <organization>Department of Homeland Security</organization> said arrests along the <place>Rio Grande</place> fell <percent>22%</percent> in <date>fiscal 2025</date>.</s>
<s><nationality>Islamist</nationality> and secular parties in <country>Mauritania</country> formed a common front behind <person>Ould Sidaty</person>, a former central banker.</s>
<s><city>New Delhi</city> has quietly resumed visas for traders, a step officials in <city>Male</city> called overdue.</s>
<s><organization>OAS</organization> observers leave <country>Honduras</country> as count stalls</s>
<s>Good <time>morning</time>, it's <time>seven o'clock</time> on <date>Tuesday</date>, I'm <person>Bronwen Tovey</person>, and we begin in <country>Sudan</country>.</s>
<s>Well, <person>Declan</person>, I spoke to the minister <time>about an hour ago</time> and, frankly, she didn't sound like someone who's resigning.</s>
<s>You'll remember that <date>last week</date> the <organization>Treasury</organization> told us there was no money, and <date>today</date>, somehow, there is.</s>
<s>We're expecting the verdict <time>later this afternoon</time>, although it could, I'm told, slip to <date>tomorrow</date>.</s>
<s>I was here in <city>Mosul</city> <date>ten years ago</date>, and honestly, I wouldn't have recognised this street.</s>
<s>So over <date>the past few months</date> what we've seen is <city>Beijing</city> testing, you know, just how far it can go.</s>
<s>Senator, you said <date>two days ago</date> that you'd vote no, so what changed between then and <time>this morning</time>?</s>
<s>Let's cross to <person>Imogen Achterberg</person>, who's been outside <place>Downing Street</place> since <time>half past five</time>.</s>
<s>And that, um, that's the worry for the <nationality>Democrats</nationality>, because <date>next November</date> really isn't very far away.</s>
<s>The power went off <time>last night</time>, it came back for <time>twenty minutes</time>, and it's been off ever since.</s>
<s>People here in <city>Goma</city> tell me they haven't been paid since <date>the start of the year</date>.</s>
<s>Coming up in <time>the next half hour</time>, why <country>Portugal</country> is voting again, and the weather with <person>Sunil</person>.</s>
<s>I mean, <date>a year ago</date> nobody had heard of <person>Marchetti</person>, and now he's on <percent>nearly thirty percent</percent>.</s>
<s>That's right, and the <organization>Foreign Office</organization> has known about this for <date>at least three weeks</date>.</s>
<s>Thanks, <person>Yasmin</person>, and we'll have more from <city>Beirut</city> on <work>Newsnight</work> at <time>ten thirty</time>.</s>
<s>Look, in <date>recent years</date> every <nationality>Italian</nationality> government has promised this, and not one has done it.</s>
<s>I'm sorry, we seem to have lost the line there, and we'll try to get her back.</s>
<s>The president lands in <city>Nairobi</city> <date>the day after tomorrow</date>, and they're still painting the kerbs.</s>
<s>What <person>Kowalczyk</person> told me <date>yesterday</date> was, and I'm quoting here, we are not going anywhere.</s>
<s>If you're just joining us, a ceasefire in <place>Gaza</place> was announced <time>a few minutes ago</time>.</s>
<s>Back in <date>the nineties</date> this factory employed half the town, and it shuts for good <date>this Friday</date>.</s>
<s>Professor <person>Adeyinka</person>, you advised the <organization>World Bank</organization> for <date>many years</date>, so is this going to work?</s>
<s>We should know by <date>the end of the week</date> whether <organization>Labour</organization> has the numbers.</s>
<s><date>Earlier today</date> I walked <quantity>about two miles</quantity> along the border, and I didn't see a single soldier.</s>
<s>The <nationality>Russians</nationality> say one thing, the <nationality>Turks</nationality> say another, and they meet again in <date>a couple of weeks</date>.</s>
<s>Our lines are open until <time>nine</time>, and <person>Gareth</person> is calling from <city>Swansea</city>, go ahead.</s>
<s>And <date>this time last year</date>, of course, she was still in a prison cell in <city>Yangon</city>.</s>
<s>But with respect, that isn't the question I asked you.</s>
<s>So the bill goes to the <organization>House</organization> <date>next Wednesday</date>, and then everybody leaves town for <date>Thanksgiving</date>.</s>
<s>He told the <organization>BBC</organization> <date>a few days ago</date> that he'd never met the man, and now there's a photograph.</s>
<s>Over <date>the coming months</date> you're going to hear an awful lot about <place>Pennsylvania</place>.</s>
<s>It's <time>just after midnight</time> here in <city>Caracas</city>, and you can probably hear the pots banging behind me.</s>
<s>Rents have gone up, uh, <percent>roughly forty percent</percent> in <date>the last four years</date>, and that's what this election is about.</s>
<s><person>Farouk</person>, briefly if you would, what should we be watching for in <date>the days ahead</date>?</s>
<s>The talks were meant to wrap up <date>the previous day</date>, but the <nationality>Brazilians</nationality> simply wouldn't budge.</s>
<s>That's all from us <time>tonight</time>; <person>Miriam Castellane</person> will be here <date>tomorrow</date> from <time>six</time>.</s>
</corpus>
