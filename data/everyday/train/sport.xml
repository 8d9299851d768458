<corpus>
<s><team>Everton</team> came from two goals down to beat <team>Fulham</team> 3-2 at <place>Goodison Park</place> on <date>Saturday</date>.</s>
<s><person>Matteo Brancati</person> headed the winner <time>four minutes</time> from time as <team>Bologna</team> climbed to fifth in <event>Serie A</event>.</s>
<s><country>Portugal</country> will be without captain <person>Rui Valadares</person>, who has a <condition>torn hamstring</condition>, against <country>Denmark</country>.</s>
<s><team>AJAX</team> SACK COACH <person>VERHOEVEN</person> AFTER CUP EXIT</s>
<s><team>Lyon</team> 2 <team>Nantes</team> 0</s>
<s><team>Freiburg</team> 1 <team>Werder Bremen</team> 1</s>
<s><team>Real Betis</team> 3 (<person>Olmedo</person> 12, 67, <person>Diarra</person> 81 pen) <team>Getafe</team> 1 (<person>Ruano</person> 44)</s>
<s>P W D L GF GA Pts</s>
<s>1. <team>Celtic</team> 22 17 3 2 54 15 54</s>
<s>2. <team>Aberdeen</team> 22 13 5 4 38 21 44</s>
<s><team>Hibernian</team> 22 8 6 8 29 30 30</s>
<s><team>PSV Eindhoven</team> 14 12 1 1 41 9 37</s>
<s><team>Porto</team> v <team>Braga</team> (<time>1930 GMT</time>)</s>
<s><date>Sunday</date>: <team>Leeds</team> v <team>Norwich</team>, <team>Millwall</team> v <team>Hull</team>, <team>Stoke</team> v <team>Watford</team></s>
<s>Scorers: <country>Ghana</country> - <person>Kwesi Boadu</person> 23rd, <person>Isaac Tetteh</person> 78th; <country>Tunisia</country> - <person>Hamdi Jelassi</person> 55th</s>
<s>Referee: <person>Bogdan Ilescu</person> (<country>Romania</country>)</s>
<s><organization>UEFA</organization> fined <team>Legia Warsaw</team> <money>60,000 euros</money> for the flares thrown during their <event>Europa League</event> tie.</s>
<s>"We were asleep for the first half," said <team>Sevilla</team> manager <person>Iker Zubiaga</person>.</s>
<s><team>Flamengo</team> have agreed a fee of <money>$9 million</money> for the <date>19-year-old</date> <nationality>Uruguayan</nationality> winger.</s>
<s>QUARTER-FINALS, SECOND LEG</s>
<s><team>Galatasaray</team> win 4-3 on aggregate</s>
<s><team>Boca Juniors</team> 0-0 <team>Rosario Central</team></s>
<s><country>Nigeria</country> 2 <country>Cameroon</country> 1 - in <city>Abuja</city></s>
<s>A draw in <city>Tbilisi</city> would take <country>Wales</country> to the <event>World Cup</event> playoffs.</s>
<s>Red card: <person>Tchouameh</person> (<team>Lille</team>) 88</s>
<s>Results of <nationality>Belgian</nationality> first division matches played on <date>Friday</date>:</s>
<s><team>Genk</team> 4 <team>Charleroi</team> 2</s>
<s><person>Arjun Nadkarni</person> batted for <time>more than seven hours</time> to save the second test for <country>India</country> at <place>Eden Gardens</place>.</s>
<s><country>Pakistan</country> won the toss and chose to field.</s>
<s><person>T. Harcourt</person> c <person>Wickrama</person> b <person>Senaratne</person> 47</s>
<s><person>Mehmood</person> lbw b <person>Ollerton</person> 0</s>
<s><person>D. van Wyk</person> not out 112</s>
<s><person>Kieran Blythe</person> run out 18</s>
<s>Fall of wickets: 1-22 2-59 3-141 4-150 5-233</s>
<s>Bowling: <person>Rasheed</person> 21-4-68-3, <person>Coetzer</person> 18-2-71-1, <person>Naidoo</person> 9-0-40-0</s>
<s>Total (for six wickets, 50 overs) 287</s>
<s><country>NEW ZEALAND</country> BEAT <country>SRI LANKA</country> BY FIVE WICKETS</s>
<s>At <city>Taunton</city>: <team>Somerset</team> 312 and 88-2, <team>Kent</team> 245 (<person>L. Pargeter</person> 91; <person>Amin</person> 5-54).</s>
<s><team>Yorkshire</team> need another 140 with three wickets standing, and rain is forecast for <date>tomorrow</date>.</s>
<s><team>Chennai Super Kings</team> paid <money>80 million rupees</money> for the left-armer at the <event>Indian Premier League</event> auction.</s>
<s>Did not bat: <person>Fairclough</person>, <person>S. Hossain</person>, <person>McAteer</person>.</s>
<s><country>Australia</country> retained the <event>Ashes</event> when bad light ended play at <place>Headingley</place>.</s>
<s>Close of Play Scores</s>
<s>Qualifier <person>Daria Melnyk</person> knocked the holder out of the <event>French Open</event> in <time>71 minutes</time>.</s>
<s><person>Luca Ferrante</person> (<country>Italy</country>) beat 6-<person>Tobias Renner</person> (<country>Germany</country>) 6-4 3-6 7-6 (7-3)</s>
<s>3-<person>Zhou Meilin</person> (<country>China</country>) bt <person>Carla Ibáñez</person> (<country>Spain</country>) 6-1 6-2</s>
<s><person>Hanna Novotna</person>, <country>Czech Republic</country>, def. <person>Paige Sutter</person>, <country>United States</country>, 7-5, 6-3.</s>
<s><person>Okada</person>/<person>Lemaire</person> beat <person>Grant</person>/<person>Sokolov</person> 6-3 6-4</s>
<s>The <nationality>Serb</nationality> saved four match points, then retired with <condition>cramp</condition>.</s>
<s>4. <person>Andres Quiroga</person> (<country>Argentina</country>) 5,210</s>
<s>5. <person>Felix Amundsen</person> (<country>NOR</country>) 4,875</s>
<s><organization>WTA</organization> rankings issued on <date>Monday</date> (previous position in brackets):</s>
<s>She has not dropped a set since arriving in <city>Melbourne</city> <date>a fortnight ago</date>.</s>
<s><country>Canada</country> lead <country>Belgium</country> 2-1 in their <event>Davis Cup</event> tie.</s>
<s><person>Callum Reith</person> holed from <quantity>35 feet</quantity> on the last to take a one-shot lead at the <event>Scottish Open</event>.</s>
<s>204 <person>Park Ji-ho</person> (<country>South Korea</country>) 68 67 69</s>
<s>206 <person>Brett Lassiter</person> 70 70 66, <person>Hennie Kruger</person> (<country>South Africa</country>) 69 68 69</s>
<s>Leading scores after the third round (<country>U.S.</country> unless stated, par 72):</s>
<s><person>MORIYAMA</person> WINS PLAYOFF FOR FIRST <organization>LPGA</organization> TITLE</s>
<s>Hole Par Yards</s>
<s>He found water twice and signed for a 79.</s>
<s><person>Yordan Peralta</person> hit a three-run homer in the eighth and the <team>Seattle Mariners</team> beat the <team>Texas Rangers</team> 6-4 on <date>Tuesday</date> <time>night</time>.</s>
<s><team>BALTIMORE</team> 7 <team>Toronto</team> 3</s>
<s><team>Cincinnati</team> 5 <team>PITTSBURGH</team> 4 (11 innings)</s>
<s><team>CLEVELAND</team> 71 55 .563 -</s>
<s><team>MINNESOTA</team> 66 60 .524 5</s>
<s><team>SAN DIEGO</team> AT <team>COLORADO</team></s>
<s><team>Milwaukee</team> at <team>St. Louis</team>, <time>7:45 p.m.</time></s>
<s>In <city>Atlanta</city>, <person>Cody Brandvold</person> (11-6) struck out nine as the <team>Braves</team> handed <team>Miami</team> a fifth straight loss.</s>
<s>The <team>Dodgers</team> put shortstop <person>Eli Navarro</person> on the injured list with a <condition>strained oblique</condition>.</s>
<s>WP: <person>Tanaka</person> (8-3). LP: <person>Dwyer</person> (4-9). HR: <person>Beltre</person>, <person>Simms</person>.</s>
<s><team>Detroit</team> has not won a <event>World Series</event> game in <date>more than a decade</date>.</s>
<s><person>Jalen Whitmore</person> scored 34 points to carry <team>Phoenix</team> past <team>Sacramento</team>, 118-109.</s>
<s><team>Denver</team> 121 <team>UTAH</team> 113 (OT)</s>
<s>The <organization>NBA</organization> suspended <person>Okwuosa</person> for two games without pay.</s>
<s><team>Olympiacos</team> edged <team>Zalgiris Kaunas</team> in the <event>EuroLeague</event> on a tip-in at the buzzer.</s>
<s><team>Lakers</team> lose <person>Tillery</person> for <date>six weeks</date></s>
<s><team>Orlando</team> 30 22 .577 4.5</s>
<s>The <quantity>7-foot</quantity> rookie from <country>Senegal</country> had 15 rebounds off the bench.</s>
<s>Rebounds, Assists and Steals</s>
<s><person>Mikko Rautio</person> stopped 41 shots and the <team>Winnipeg Jets</team> blanked <team>Calgary</team> 2-0.</s>
<s><team>Boston</team> 4 <team>Montreal</team> 3 (SO)</s>
<s>First period: 1, <team>Buffalo</team>, <person>Lachance</person> 12 (<person>Orlov</person>, <person>Beck</person>), 4:31.</s>
<s><team>Tampa Bay</team> is one win from the <event>Stanley Cup</event> after <person>Gustafsson</person>'s overtime goal.</s>
<s>The <organization>NHL</organization> will review the hit that left <person>Pelletier</person> with a <condition>concussion</condition>.</s>
<s><country>FINLAND</country> 5 <country>LATVIA</country> 2 (1-0 2-1 2-1)</s>
<s>W L OTL PTS GF GA</s>
<s><person>DeShawn Pruitt</person> ran for <quantity>142 yards</quantity> and two touchdowns as <team>Green Bay</team> wore down the <team>Bears</team> at <place>Lambeau Field</place>.</s>
<s><team>Dallas</team> 27, <team>Philadelphia</team> 24</s>
<s><team>Houston</team> 9 5 0 .643 331 287</s>
<s><team>Steelers</team> sign kicker <person>Voss</person> to <date>three-year</date>, <money>$11 million</money> deal</s>
<s><team>NY Giants</team> at <team>Washington</team>, <time>1 p.m.</time></s>
<s>Passing Yards Leaders</s>
<s><country>Ireland</country> ground out a 19-13 win over <country>Scotland</country> at <place>Murrayfield</place> to keep their <event>Six Nations</event> hopes alive.</s>
<s><team>Leicester</team> 24 <team>Bath</team> 17</s>
<s><team>Toulouse</team> - Tries: <person>Barthe</person> (2), <person>Vakalolo</person>. Conversions: <person>Etcheverry</person> (2). Penalty: <person>Maurin</person>.</s>
<s>15-<person>Tevita Lolo</person>, 14-<person>Sam Aldous</person>, 13-<person>Rhys Bevan</person>, 12-<person>Jaco Steenkamp</person>, 11-<person>Finn O'Hara</person></s>
<s>The <team>Crusaders</team> had two men sent to the sin bin but still beat the <team>Brumbies</team> in <city>Canberra</city>.</s>
<s><organization>World Rugby</organization> is to test a lower tackle height from <date>next season</date>.</s>
<s><team>Munster</team> prop <person>Hegarty</person> retires at <date>33</date></s>
<s><country>Austria</country>'s <person>Verena Haslinger</person> won the downhill in <city>Cortina d'Ampezzo</city> by <time>0.12 seconds</time>.</s>
<s>1. <person>Reto Camenzind</person> (<country>Switzerland</country>) 1:54.38</s>
<s>2. <person>Sindre Moen</person> (<country>Norway</country>) 1:54.71</s>
<s>3. <person>Ziga Kranjec</person> <country>SLO</country> 1:55.02</s>
<s>Fog forced organisers in <city>Kitzbuehel</city> to shorten the course by <quantity>400 metres</quantity>.</s>
<s>Overall <event>World Cup</event> standings after 14 races:</s>
<s>Did Not Finish Second Run</s>
<s><nationality>Colombian</nationality> climber <person>Esteban Urrego</person> attacked <quantity>6 km</quantity> from the top of the <place>Tourmalet</place> and took the lead in the <event>Tour de France</event>.</s>
<s>7. <person>Wout Claessens</person> (<country>Belgium</country>) <team>Lotto</team> same time</s>
<s><team>Movistar</team> withdrew from the <event>Giro d'Italia</event> after three riders caught <condition>COVID-19</condition>.</s>
<s>Stage 11, <city>Parma</city> to <city>Genoa</city>, <quantity>187 km</quantity></s>
<s><person>Dekker</person> tested positive for <drug>salbutamol</drug>, the <organization>UCI</organization> said.</s>
<s>General Classification</s>
<s><person>Faith Chepkorir</person> of <country>Kenya</country> ran away from the field to win the <event>Berlin Marathon</event>.</s>
<s>1. <person>Shanice Gayle</person> (<country>Jamaica</country>) 53.41 2. <person>Lotte Smeets</person> (<country>Netherlands</country>) 53.90</s>
<s><person>Bakari</person> cleared <quantity>2.36 metres</quantity> at his third attempt, the best jump in the world <date>this year</date>.</s>
<s><nationality>ETHIOPIAN</nationality> TEENAGER BREAKS RECORD IN <city>OSLO</city></s>
<s>Rank Name Nation Time</s>
<s>She missed the <event>Tokyo Olympics</event> with a <condition>stress fracture</condition> and nearly gave up.</s>
<s><team>Sporting</team> keeper <person>Nuno Teles</person> saved twice in the shootout, and <team>Benfica</team> went home with nothing.</s>
<s>Bottom club <team>Cadiz</team> have now gone <date>three months</date> without a win.</s>
<s><team>KASHIMA ANTLERS</team> 2 <team>URAWA REDS</team> 2</s>
<s><team>Al Ahly</team> (<country>Egypt</country>) 1 <team>Esperance</team> (<country>Tunisia</country>) 0</s>
<s><team>Dynamo Kyiv</team> - <team>Rapid Vienna</team> 2:1 (0:1)</s>
<s>Postponed: <team>Carlisle</team> v <team>Tranmere</team> (frozen pitch)</s>
<s><country>Honduras</country> 3 0 1 2 2 6 1</s>
<s>14 - <person>Joao Pedrosa</person> (<team>Santos</team>), <person>Wellington Reis</person> (<team>Gremio</team>)</s>
<s>Leading Goalscorers</s>
<s><organization>FIFA</organization> will choose the hosts at a congress in <city>Bangkok</city> in <date>May</date>.</s>
<s><person>Adeyemi</person> double sinks <team>Sunderland</team></s>
<s><team>Manchester City</team> had <percent>74 percent</percent> of the ball and no shot on target.</s>
<s>The <nationality>Italians</nationality> defended deep, and <person>Marchetti</person> was rarely troubled.</s>
<s>Man of the match: <person>Tamim Chowdhury</person></s>
<s><team>Wigan</team> 32 <team>St Helens</team> 12, <team>Warrington</team> 18 <team>Castleford</team> 20</s>
<s><team>Napoli</team> 2 (<person>Esposito</person> 9, <person>Kouadio</person> 90+2) <team>Torino</team> 1 (<person>Belli</person> 51 og)</s>
<s><team>Feyenoord</team> 3 <team>Twente</team> 1</s>
<s><team>Valencia</team> 19 7 6 6 24 22 27</s>
<s><team>Schalke</team> 17 3 4 10 18 35 13</s>
<s>12 <team>Coventry</team> 30 10 9 11 37 38 39</s>
<s>Pos Team Pld Pts</s>
<s><team>Rangers</team> v <team>Motherwell</team> <time>15:00</time></s>
<s><team>Basel</team> vs. <team>Young Boys</team>, <date>Sat 14 Sept</date></s>
<s><team>Marseille</team> were booed off after losing at home to <team>Reims</team>.</s>
<s><team>JUVENTUS</team> HELD BY TEN-MAN <team>UDINESE</team></s>
<s><country>Japan</country> 4 <country>Oman</country> 0 (halftime 2-0)</s>
<s><team>Arsenal</team> (4-3-3): <person>Keane</person>; <person>Dalby</person>, <person>Konate</person>, <person>Ruiz</person>, <person>Whelan</person>; <person>Sarr</person>, <person>Pinto</person>, <person>Lowe</person>; <person>Eze</person>, <person>Marsh</person>, <person>Ito</person>.</s>
<s>Booked: <person>Gallardo</person>, <person>Mensah</person>, <person>de Wit</person>.</s>
<s><country>Croatia</country> coach <person>Zoran Bilic</person> named three uncapped players for <event>Euro 2024</event>.</s>
<s><team>Newcastle</team> drew <team>Inter Milan</team> in the last 16 of the <event>Champions League</event>.</s>
<s>Semi-final Draw</s>
<s><team>Hajduk Split</team> 1 <team>Rijeka</team> 2</s>
<s><team>LA Galaxy</team> 2, <team>Portland</team> 2</s>
<s><team>Palmeiras</team> lifted the <event>Copa Libertadores</event> in <city>Montevideo</city>.</s>
<s>The goal was ruled out for offside.</s>
<s><person>R. Pillay</person> st <person>Dowling</person> b <person>Khan</person> 33</s>
<s><person>Jayasuriya</person> c and b <person>Mott</person> 5</s>
<s><person>Hollis</person> 10 1 44 2</s>
<s>O M R W</s>
<s><country>Bangladesh</country> 198 all out (<person>Sarkar</person> 64; <person>Joseph</person> 4-31) v <country>West Indies</country> 77-1.</s>
<s><country>Zimbabwe</country> won by 23 runs.</s>
<s><team>Surrey</team> beat <team>Essex</team> by an innings at <place>The Oval</place>.</s>
<s><person>Iqbal</person> spins <country>Afghanistan</country> to series win</s>
<s><team>Victoria</team> closed on 301 for four against <team>Queensland</team> in the <event>Sheffield Shield</event>.</s>
<s>Second Innings</s>
<s><person>Elena Rusu</person> (<country>Romania</country>) beat <person>Mia Holt</person> (<country>Australia</country>) 7-6 (7-5) 6-0</s>
<s><person>Bergstrom</person> d. <person>Almeida</person> 6-2 4-6 6-3</s>
<s>Top seed <person>Karim Belhadj</person> needed five sets to reach the <event>U.S. Open</event> quarter-finals.</s>
<s>9. <person>Ana Kovalenko</person> (<country>Ukraine</country>) 3,115 points</s>
<s>Rain kept the players off <place>Centre Court</place> until <time>4 p.m.</time></s>
<s>139 <person>Anders Kjaer</person> (<country>Denmark</country>) 71 68, <person>Vikram Sethi</person> (<country>India</country>) 69 70</s>
<s><person>Lockhart</person> birdied four of the last five holes at <place>St Andrews</place>.</s>
<s><person>Garrido</person> picked for <event>Ryder Cup</event></s>
<s>Missed The Cut</s>
<s><team>Oakland</team> 2 <team>CHICAGO WHITE SOX</team> 1</s>
<s><team>NEW YORK</team> 80 52 .606 -</s>
<s><team>ARIZONA</team> AT <team>SAN FRANCISCO</team></s>
<s><person>Ramirez</person> doubled twice for the <team>Phillies</team>, who have won seven of eight.</s>
<s><team>Houston</team> traded reliever <person>Gus Tolliver</person> to the <team>Cubs</team> on <date>Monday</date>.</s>
<s><team>MEMPHIS</team> 98 <team>Portland</team> 91</s>
<s><team>Indiana</team> at <team>Charlotte</team></s>
<s><team>San Antonio</team> 41 17 .707 -</s>
<s><person>Dragovic</person> had 22 points and 11 assists for the <team>Raptors</team>.</s>
<s><team>Real Madrid</team> 88 <team>Fenerbahce</team> 79 (45-40)</s>
<s><team>Ottawa</team> 3 <team>NEW JERSEY</team> 1</s>
<s><team>Vancouver</team> 19 20 4 42 118 127</s>
<s><team>Penguins</team> fire coach <person>Rick Dumont</person></s>
<s><person>Kuznetsov</person> scored twice in <time>38 seconds</time> for <team>Nashville</team>.</s>
<s><team>Tennessee</team> 20 <team>JACKSONVILLE</team> 17</s>
<s>Quarterback <person>Trey Maddox</person> will miss <date>the rest of the season</date> with a <condition>ruptured Achilles tendon</condition>, the <team>Broncos</team> said.</s>
<s><team>Seattle</team> - <person>Coleman</person> 4 run (<person>Haas</person> kick), 8:12.</s>
<s>The <organization>NFL</organization> will stage two games in <city>Munich</city> in <date>2026</date>.</s>
<s><country>South Africa</country> 31 <country>Argentina</country> 18 (halftime 17-6)</s>
<s><team>Leinster</team> 11 9 0 2 342 188 44</s>
<s><country>Fiji</country> flyhalf <person>Josua Naivalu</person> kicked 19 points in <city>Suva</city>.</s>
<s><team>Saracens</team> v <team>Harlequins</team> (<time>1500</time>)</s>
<s>Bonus points are included.</s>
<s><person>Aalto</person> soared <quantity>138.5 metres</quantity> in <city>Innsbruck</city> to win by a whisker.</s>
<s><nationality>Frenchman</nationality> <person>Clement Favre</person> straddled a gate in the slalom.</s>
<s>3. <person>Mads Overgaard</person> (<country>DEN</country>) <team>Astana</team> +1:17</s>
<s><person>Zabala</person> crashed out of the <event>Vuelta</event> with a <condition>broken collarbone</condition>.</s>
<s>The peloton caught the break with <quantity>two kilometres</quantity> left.</s>
<s>Men's Long Jump Final</s>
<s>2. <person>Yoel Cardenas</person> (<country>Cuba</country>) 8.21</s>
<s>5. <person>Abebe Tolla</person> (<country>Ethiopia</country>) 13:04.77</s>
<s><organization>World Athletics</organization> ratified <person>Nakato</person>'s record <date>yesterday</date>.</s>
<s><team>Sparta Prague</team> 5 <team>Teplice</team> 0</s>
<s><team>Lens</team> climbed above <team>Monaco</team> on goal difference.</s>
<s><team>Anderlecht</team> said <person>Mertens</person> would have surgery in <city>Antwerp</city> on <date>Thursday</date>.</s>
<s><team>Kaizer Chiefs</team> 1 <team>Orlando Pirates</team> 1 (aet, 4-2 on penalties)</s>
<s><team>Besiktas</team> 10 6 2 2 19 11 20</s>
<s><country>Iceland</country> v <country>Slovakia</country>, <city>Reykjavik</city>, <date>June 11</date></s>
<s>Relegated: <team>Luton</team>, <team>Burnley</team>, <team>Sheffield United</team></s>
<s><person>Sissoko</person> hat-trick keeps <team>Auxerre</team> up</s>
<s><team>Wolfsburg</team> sporting director <person>Jens Albrecht</person> called the <event>Bundesliga</event> schedule absurd.</s>
<s><team>Glamorgan</team> 16 5 4 7 188</s>
<s><team>Atletico Madrid</team> 1-0 <team>Osasuna</team> (<person>Correia</person> 74')</s>
<s><team>Philadelphia</team> led by 18 at the half, but <team>Cleveland</team> would not go away.</s>
<s><team>Wrexham</team> reached the fourth round of the <event>FA Cup</event> in front of 11,000 disbelieving fans.</s>
<s><team>Burnley</team> ended a run of six defeats on <date>Tuesday</date> when <person>Oakenshaw</person> bundled in a late corner.</s>
<s><team>Udinese</team> part company with <person>Ferraboschi</person> after <date>eight months</date></s>
<s><person>Kjellberg</person> saved two penalties to keep <team>Malmo</team> in the <event>Swedish Cup</event>.</s>
<s><team>Bochum</team> had the better chances, but it was <team>Augsburg</team> who went home with the points.</s>
<s><team>Toulouse</team> expect <person>Mamadou Sissako</person> to miss <date>six weeks</date> with a <condition>broken toe</condition>.</s>
<s>The <team>Magpies</team> have not won away since <date>October</date>.</s>
<s><team>Twente</team> paid <money>4.5 million euros</money> for the <nationality>Norwegian</nationality> full back and sold him <date>a year</date> later.</s>
<s><person>Yildirak</person> struck twice before the break as <team>Trabzonspor</team> overran <team>Konyaspor</team>.</s>
<s>Fog forced the referee to abandon the game between <team>Brugge</team> and <team>Genk</team> after <time>55 minutes</time>.</s>
<s><team>Palmeiras</team> fans queued overnight outside <place>Allianz Parque</place> for tickets to the <event>Copa Libertadores</event> semi-final.</s>
<s><country>Senegal</country> turn to <person>Ndoyene</person> for trip to <city>Kinshasa</city></s>
<s>"Nobody comes to <city>Glasgow</city> expecting a quiet evening," <person>McAlinden</person> said.</s>
<s><team>Basel</team> trail <team>Lugano</team> by three points with a game in hand.</s>
<s><organization>FIFA</organization> has barred <team>Zamalek</team> from signing players until <date>January 2025</date>.</s>
<s><team>Toluca</team> edge <team>Pachuca</team> in seven-goal thriller</s>
<s><team>Sunderland</team> chairman <person>Alec Thirlby</person> said season tickets would rise by <percent>6 percent</percent>.</s>
<s>A mistake by <person>Wojtasik</person> let <team>Lech Poznan</team> back into the match.</s>
<s>The <team>Blades</team> host <team>Preston</team> on <date>Boxing Day</date>.</s>
<s><team>OLYMPIAKOS</team> SIGN <nationality>SERBIAN</nationality> KEEPER <person>DRAGOVAC</person></s>
<s><person>Quintanar</person>, on loan from <team>Villarreal</team>, has scored in each of his last four games for <team>Cadiz</team>.</s>
<s><country>Iceland</country> defended deep and frustrated <country>Croatia</country> for <time>an hour</time>.</s>
<s><team>Rennes</team> renew shirt deal with <company>Puma</company></s>
<s><team>Salzburg</team> were a goal down when <person>Haselgruber</person> curled one in from <quantity>25 metres</quantity>.</s>
<s><person>Al-Harthi</person> hat-trick sends <team>Al Hilal</team> clear</s>
<s>Relegated <team>Empoli</team> gave a debut to the teenager <person>Niccolo Baldassi</person>.</s>
<s><team>Gremio</team> coach <person>Valdir Pacheco</person> blamed the altitude in <city>La Paz</city>.</s>
<s><team>Rosenborg</team> and <team>Molde</team> both slipped up at the <date>weekend</date>.</s>
<s><person>Delacorte</person> homered twice and <team>Baltimore</team> beat <team>Toronto</team> 7-3 on <date>Monday</date> <time>night</time>.</s>
<s>In <city>Cincinnati</city>, <person>Wade Hollenbeck</person> struck out eleven as the <team>Reds</team> blanked <team>Pittsburgh</team>.</s>
<s><team>Seattle</team> placed <person>Ishimura</person> on the injured list with <condition>elbow inflammation</condition>.</s>
<s><team>PADRES</team> RALLY PAST <team>ROCKIES</team> IN TENTH</s>
<s><person>Encarnado</person>'s bases-loaded double gave <team>Kansas City</team> its fifth straight win.</s>
<s><team>St. Louis</team> stranded twelve runners and fell two games behind <team>Chicago</team> in the division.</s>
<s><person>Pruett</person> (9-4) allowed three hits over seven innings for <team>Texas</team>.</s>
<s><team>Cleveland</team> reached the <event>World Series</event> on a wild pitch.</s>
<s><person>Tillery</person> scored 34 points and <team>Memphis</team> held off <team>Utah</team> in overtime.</s>
<s><team>Knicks</team> lose <person>Okwuosa</person> to <condition>sprained ankle</condition></s>
<s><team>Sacramento</team> shot <percent>58 percent</percent> from the floor at <place>Madison Square Garden</place>.</s>
<s>The <organization>NBA</organization> suspended <team>Orlando</team> forward <person>Jamarcus Bellamy</person> for two games.</s>
<s><person>Vukcevic</person> hit a jumper with <time>three seconds</time> left to lift <team>Portland</team> over <team>Phoenix</team>.</s>
<s><team>Indiana</team> outrebounded the <team>Las Vegas Aces</team> 41-29.</s>
<s><team>Buffalo</team> will start a rookie on <date>Sunday</date> because <person>Kessinger</person> has a <condition>concussion</condition>.</s>
<s><team>STEELERS</team> CUT KICKER <person>LINDQUIST</person></s>
<s><team>Tampa Bay</team> traded two draft picks to the <team>Jets</team> for linebacker <person>Tevita Fonoti</person>.</s>
<s><team>Saskatchewan</team> forced five turnovers on the way to the <event>Grey Cup</event>.</s>
<s><person>Lehtovaara</person> stopped 38 shots and <team>Winnipeg</team> shut out <team>Calgary</team>.</s>
<s><team>Bruins</team> recall <person>Gaudreault</person> from <team>Providence</team></s>
<s><team>Edmonton</team> are one win from the <event>Stanley Cup</event> after <person>Zubarin</person>'s short-handed goal.</s>
<s><team>Columbus</team> conceded in stoppage time and had to settle for a draw with <team>Nashville</team>.</s>
<s><team>Ohio State</team> survived a scare against <team>Purdue</team> before a crowd of 101,000.</s>
<s><country>PAKISTAN</country> COLLAPSE AS <person>HARBOTTLE</person> TAKES SIX</s>
<s><team>Somerset</team> need another 142 runs to beat <team>Durham</team> at <city>Taunton</city>.</s>
<s><person>Deshpande</person> was caught at slip soon after tea, leaving <team>Mumbai</team> in trouble.</s>
<s>The <organization>ICC</organization> fined <person>Tanvir Mahbub</person> <percent>15 percent</percent> of his match fee for dissent.</s>
<s><team>Queensland</team> enforced the follow-on against <team>Tasmania</team> in the <event>Sheffield Shield</event>.</s>
<s>Rain delayed the start at <place>Headingley</place> until <time>2.15 p.m.</time></s>
<s><person>Van Tonder</person> and <person>Mkhize</person> added 164 for the fifth wicket.</s>
<s><team>Chennai</team> bought the uncapped spinner for <money>32 million rupees</money>.</s>
<s><country>New Zealand</country> rest <person>Latimer</person> for tour of <country>Bangladesh</country></s>
<s><person>Rahimzai</person>'s leg breaks proved too much for <country>Zimbabwe</country>.</s>
<s><team>Yorkshire</team> have released seamer <person>Tom Ackersley</person>, who struggled with a <condition>stress fracture</condition> all <date>summer</date>.</s>
<s><team>Leinster</team> ran in six tries against <team>Bath</team> to reach the last eight of the <event>Champions Cup</event>.</s>
<s><person>Pellissier</person> kicked five penalties for <team>Clermont</team>.</s>
<s><country>FIJI</country> STUN <country>SCOTLAND</country> AT <place>MURRAYFIELD</place></s>
<s><team>Gloucester</team> prop <person>Sione Vaikona</person> was banned for <date>three weeks</date> for a high tackle.</s>
<s>The <team>Crusaders</team> led by 17 before the <team>Brumbies</team> found their lineout.</s>
<s><person>Prydderch</person> wins first cap in <event>Six Nations</event> opener</s>
<s><team>Wigan</team> beat <team>St Helens</team> with a drop goal from <person>Halsall</person>.</s>
<s><team>Munster</team> have signed a lock who weighs <quantity>124 kg</quantity>.</s>
<s><organization>World Rugby</organization> will try out the new scrum law from <date>July 1</date>.</s>
<s><team>Northampton</team> went top after <team>Exeter</team> lost at <team>Sale</team>.</s>
<s><person>Kovalikova</person> saved three match points to reach the third round of the <event>Australian Open</event>.</s>
<s><person>BERTOLACCI</person> OUSTS TOP SEED IN <city>ROME</city></s>
<s>Unseeded <nationality>Chilean</nationality> <person>Tomas Irarrazabal</person> needed <time>four hours</time> to get past <person>Dufresnoy</person>.</s>
<s><person>Zhou Meilin</person> withdrew from <event>Wimbledon</event> with a <condition>wrist injury</condition>.</s>
<s><person>Hallgren</person> served 22 aces but could not break <person>Osei</person> once.</s>
<s><country>Canada</country> lead <country>Belgium</country> 2-0 in <event>Davis Cup</event></s>
<s><person>Abernethy</person> apologised to the umpire in halting <language>French</language>.</s>
<s>Wind swirled around <place>Arthur Ashe Stadium</place> as <person>Navarrete</person> double-faulted on set point.</s>
<s><person>Sandoz</person> and <person>Iwabuchi</person> take doubles crown</s>
<s><person>Mulcahey</person> birdied the last three holes to lead the <event>Irish Open</event> by two.</s>
<s><person>Seo Ha-rin</person> of <country>South Korea</country> collected <money>$450,000</money> for her first win on tour.</s>
<s><person>OOSTHAVEN</person> SHOOTS 62 IN <city>DUBAI</city></s>
<s>A putt of <quantity>40 feet</quantity> put <person>Brannigan</person> into a playoff with <person>Thorsgaard</person>.</s>
<s><person>Whitlow</person> missed the cut at <place>St Andrews</place> after twice driving out of bounds.</s>
<s><event>Ryder Cup</event> captain keeps faith with <person>Larranaga</person></s>
<s><person>Aichberger</person> won the downhill at <city>Kitzbuehel</city> by <time>0.14 seconds</time>.</s>
<s><country>Norway</country> took the relay although <person>Bjornestad</person> missed two targets.</s>
<s><person>ZUPANEK</person> SOARS TO HILL RECORD</s>
<s>Heavy snow in <place>Colorado</place> wiped out <date>Friday</date>'s training run.</s>
<s><nationality>Dutch</nationality> skater <person>Femke Terlouw</person> won the <quantity>1,500 metres</quantity> in <city>Heerenveen</city>.</s>
<s><person>Hoshikawa</person> fell on her opening jump and slipped to fourth.</s>
<s><team>Tappara</team> beat <team>Karpat</team> to level the final series.</s>
<s><person>Caduff</person> out of <event>Winter Olympics</event> with <condition>torn knee ligament</condition></s>
<s><country>Switzerland</country> stole two in the ninth end to take the curling bronze.</s>
<s><nationality>Jamaican</nationality> sprinter <person>Shanelle Gayleson</person> ran her fastest time since <date>2019</date>.</s>
<s><person>TESFAMARIAM</person> SMASHES MEETING RECORD IN <city>OSLO</city></s>
<s><person>Rautiala</person> threw <quantity>87.42 metres</quantity> with his final attempt.</s>
<s><organization>World Athletics</organization> ratified the mark on <date>Wednesday</date>.</s>
<s><country>Botswana</country> dropped the baton and <country>Japan</country> inherited third place.</s>
<s><person>Marchetto</person> clears <quantity>2.33m</quantity> on return from <condition>tendinitis</condition></s>
<s><company>Nike</company> has ended its contract with the hurdler <person>Devon Ashgrove</person>.</s>
<s>Two false starts rattled <person>Nwachukwu</person>, who finished last in her heat.</s>
<s><team>Heerenveen</team> 2 <team>Utrecht</team> 2</s>
<s><team>LECCE</team> 0 <team>TORINO</team> 1</s>
<s><team>Osasuna</team> 2 (<person>Goikoa</person> 18, <person>Belmonte</person> 73) <team>Mallorca</team> 0</s>
<s><team>Sturm Graz</team> 4-1 <team>Rapid Vienna</team></s>
<s><team>Slavia Prague</team> - <team>Viktoria Plzen</team> 1:0</s>
<s><team>BESIKTAS</team> 3 <team>SIVASSPOR</team> 2</s>
<s><team>Motherwell</team> 1, <team>Kilmarnock</team> 1</s>
<s><team>Barnsley</team> P <team>Rotherham</team> P (waterlogged pitch)</s>
<s><team>Velez Sarsfield</team> 0 <team>Lanus</team> 0 (<team>Lanus</team> win 5-4 on penalties)</s>
<s><country>PERU</country> 1 <country>ECUADOR</country> 2</s>
<s><team>Dinamo Zagreb</team> (<country>Croatia</country>) 2 <team>Ferencvaros</team> (<country>Hungary</country>) 1</s>
<s><team>Kaizer Chiefs</team> 1 (<person>Dlamane</person> 90+2) <team>Orlando Pirates</team> 0</s>
<s><team>Ulsan</team> 2 <team>Pohang</team> 1 aet</s>
<s><team>CLUJ</team> 1 <team>CRAIOVA</team> 0</s>
<s>1 <team>Feyenoord</team> 18 13 3 2 44 16 42</s>
<s>2 <team>AZ Alkmaar</team> 18 11 4 3 35 19 37</s>
<s><team>Stuttgart</team> 25 14 4 7 49 31 46</s>
<s><team>HOFFENHEIM</team> 25 8 7 10 36 42 31</s>
<s>17. <team>Plymouth</team> 33 9 10 14 38 50 37</s>
<s><team>Brondby</team> | 20 | 11 | 5 | 4 | 38</s>
<s><team>CRUZEIRO</team> 30 13 9 8 40 29 48</s>
<s><country>Uzbekistan</country> 6 4 1 1 11 4 13</s>
<s><team>Shamrock Rovers</team> 27 15 7 5 52</s>
<s>GROUP F</s>
<s>Second division results</s>
<s>LEADING GOALSCORERS</s>
<s>Top two promoted, bottom three relegated</s>
<s><team>Brentford</team> v <team>Wolves</team>, <time>3pm</time></s>
<s><team>ANDERLECHT</team> V <team>CHARLEROI</team> (<time>1845</time>)</s>
<s><date>Sept 9</date> - <country>Finland</country> v <country>Greece</country>, <city>Helsinki</city></s>
<s><time>20:45</time> <team>Marseille</team> - <team>Lens</team></s>
<s>Playing <date>Thursday</date>: <team>Santos</team> v <team>Bahia</team></s>
<s>Goals: <person>Ilunga</person> 9, <person>Verbeke</person> 51 og, <person>Saidi</person> 77</s>
<s>14 - <person>Joaquim Teixoso</person> (<team>Benfica</team>)</s>
<s>11 <person>Arne Wittkamp</person> (<team>Wolfsburg</team>), <person>Sekou Kabine</person> (<team>Cologne</team>)</s>
<s>SCORERS: <person>MARKOVSKI</person> 33, <person>ADEYINKA</person> 60</s>
<s>Booked: <person>Tranmer</person>, <person>Obuya</person>, <person>Castellane</person></s>
<s><country>Austria</country> (4-4-2): <person>Lukas Pernegg</person>; <person>Jonas Reitbauer</person>, <person>Emir Hadzan</person>, <person>Felix Orthofer</person></s>
<s>Subs not used: <person>Lorimer</person>, <person>Bajrami</person>, <person>Ng</person></s>
<s>REFEREE: <person>HUGO SANTELICES</person> (<country>CHILE</country>)</s>
<s>Att: 18,442</s>
<s><team>Detroit</team> 6 <team>Minnesota</team> 2</s>
<s><team>HOUSTON</team> 5 <team>Oakland</team> 4 (11 innings)</s>
<s><team>PHILADELPHIA</team> AT <team>ATLANTA</team></s>
<s><team>SAN DIEGO</team> AT <team>ARIZONA</team></s>
<s><team>NY Yankees</team> 88 61 .591 -</s>
<s><team>MILWAUKEE</team> 74 70 .514 4 1/2</s>
<s>Home team in capitals</s>
<s>WP: <person>Escalona</person> (12-7). LP: <person>Dunleavy</person> (6-10). Sv: <person>Rusk</person> (28).</s>
<s>HR - <person>Tavarez</person> (19), <person>Kimbrough</person> (7)</s>
<s><team>Miami</team> 112, <team>Charlotte</team> 104</s>
<s><team>Oklahoma City</team> 47 19 .712</s>
<s><team>LA CLIPPERS</team> 99 <team>DALLAS</team> 97</s>
<s><team>Spurs</team> at <team>Pelicans</team>, <time>8 p.m.</time></s>
<s>Rebounds: <person>Achiuma</person> 14, <person>Petrauskas</person> 9</s>
<s><team>New England</team> 9 5 0 331 274</s>
<s><team>SAN FRANCISCO</team> 31 <team>WASHINGTON</team> 13</s>
<s>Rushing: <team>Denver</team>, <person>Gathers</person> 21-104, <person>Mabry</person> 6-19</s>
<s><team>Ottawa</team> 4 <team>Montreal</team> 3 (SO)</s>
<s><team>Vancouver</team> 52 29 18 5 63 171 150</s>
<s><team>ANAHEIM</team> AT <team>SAN JOSE</team></s>
<s>First period: 1, <team>New Jersey</team>, <person>Halonen</person> 12 (<person>Roy</person>, <person>Stastka</person>), 4:31</s>
<s><organization>NHL</organization> standings after games of <date>Jan. 17</date></s>
<s>Wild card race</s>
<s><person>R. Kulshrestha</person> c <person>Pemberley</person> b <person>Stroud</person> 64</s>
<s><person>A. Venkatesh</person> lbw b <person>Naismith</person> 12</s>
<s><person>Imran Sadaqat</person> not out 103</s>
<s><person>Brathwell</person> run out (<person>Cloete</person>) 7</s>
<s><person>K. JAYAMAHA</person> ST <person>RAFIQ</person> B <person>HOSSEN</person> 38</s>
<s><person>Lowndes</person> c and b <person>Maharaj</person> 0</s>
<s>Extras (b 4, lb 9, nb 2) 15</s>
<s>Total (for seven wickets, 50 overs) 281</s>
<s>Fall of wickets: 1-22 2-58 3-131 4-140</s>
<s>Did not bat: <person>Gillard</person>, <person>Nadeem Akhlaq</person>, <person>Peiris</person></s>
<s>At <city>Hove</city>: <team>Sussex</team> 312 (<person>Marchant</person> 118) v <team>Essex</team> 96-3</s>
<s><team>SURREY</team> BEAT <team>HAMPSHIRE</team> BY SIX WICKETS</s>
<s><team>Warwickshire</team> 11 5 2 4 28 31 171</s>
<s><country>Australia</country> won the toss and chose to field</s>
<s>Umpires: <person>Neil Farquhar</person> (<country>England</country>), <person>Suresh Pillay</person> (<country>South Africa</country>)</s>
<s>CLOSE OF PLAY, THIRD DAY</s>
<s><team>Otago</team> 204 and 177; <team>Canterbury</team> 355 and 27-0</s>
<s>Player of the match: <person>Shabnam Qureshi</person></s>
<s><team>ULSTER</team> 19 <team>CARDIFF</team> 16</s>
<s><team>La Rochelle</team> 16 11 0 5 412 298 51</s>
<s>Tries: <person>Tuilava</person> (2), <person>Hennessy</person>. Conversions: <person>Bevan</person> (2)</s>
<s><country>Argentina</country> - 15-<person>Bautista Olcese</person>, 14-<person>Ramiro Funes</person>, 13-<person>Ignacio Larralde</person></s>
<s><team>Castleford</team> 12 <team>Warrington</team> 28</s>
<s><country>SAMOA</country> 22 <country>TONGA</country> 22</s>
<s>Replacements: <person>Du Preez</person> for <person>Nkosi</person>, 58</s>
<s><team>Parramatta</team> v <team>Cronulla</team>, <city>Sydney</city>, <time>7.35pm</time></s>
<s>Pool B, bonus points in brackets</s>
<s><person>Anton Reznicek</person> (<country>Czech Republic</country>) beat <person>Luis Ocampos</person> (<country>Paraguay</country>) 6-4 7-6 (7-3)</s>
<s>3-<person>Ioana Petrache</person> (<country>Romania</country>) bt <person>Kayla Denholm</person> (<country>U.S.</country>) 6-2 3-6 6-1</s>
<s><person>MIRZOYAN</person> (<country>ARMENIA</country>) BEAT <person>FALK</person> (<country>GERMANY</country>) 7-5 6-3</s>
<s><person>Lacombe</person>/<person>Viret</person> d. <person>Bhatia</person>/<person>Soames</person> 6-3, 6-4</s>
<s><person>Elif Karaduman</person> (<country>TUR</country>) def. <person>Noa Peretz</person> (<country>ISR</country>) 4-1 ret.</s>
<s>1. <person>Gael Montferrand</person> (<country>France</country>) 9,815 points</s>
<s>7 (9) <person>Aigerim Sadykova</person> (<country>Kazakhstan</country>) 4,120</s>
<s><organization>ATP</organization> RANKINGS</s>
<s>Prefix denotes seeding</s>
<s>Qualifying draw</s>
<s>268 <person>Callum Strachan</person> (<country>Scotland</country>) 66 68 67 67</s>
<s>271 <person>Pablo Urquiza</person> (<country>Spain</country>) 70 65 69 67, <person>Ren Takamura</person> (<country>Japan</country>) 68 68 68 67</s>
<s>-9 <person>Brody Kettering</person> 67 68</s>
<s>T5 <person>LINNEA FORSMAN</person> (<country>SWEDEN</country>) 71 69 70</s>
<s><event>Solheim Cup</event> foursomes</s>
<s><person>Gantry</person> and <person>Ruiz</person> beat <person>Aldous</person> and <person>Moberg</person> 3 and 2</s>
<s>4. <person>Tanner Wycliffe</person> (<country>United States</country>) <money>$5,204,118</money></s>
<s>FINAL ROUND SCORES (PAR 72)</s>
<s>Tee times, <date>18 July</date>: <time>8.05</time> <person>Corcoran</person>, <person>Lim</person></s>
<s>1. <person>Verena Stocklasa</person> (<country>Austria</country>) 1:38.22</s>
<s>2. <person>Chiara Runggal</person> (<country>Italy</country>) 1:38.47</s>
<s>3. <person>ZAN KOSMAC</person> (<country>SLOVENIA</country>) 2:04.91</s>
<s>Women's giant slalom, <city>Are</city>, <date>Feb 8</date></s>
<s>Did not finish: <person>Amaudruz</person> (<country>Switzerland</country>), <person>Tveito</person> (<country>Norway</country>)</s>
<s>5 <person>Kacper Gasienica</person> <country>POL</country> 271.4 (<quantity>134 m</quantity>, <quantity>131.5 m</quantity>)</s>
<s>OVERALL STANDINGS AFTER 14 RACES</s>
<s>Two-man bobsleigh: 1. <country>Latvia</country> (<person>Ozolins</person>, <person>Berzkalns</person>) 1:49.30</s>
<s><team>FARJESTAD</team> 44 27 17 139 108 82</s>
<s><person>Maarja Ilves</person>, <country>Estonia</country>, 21:44.6 (1 penalty)</s>
<s>Free skating</s>
<s>6. <person>Han Yuxuan</person> (<country>China</country>) 34.71</s>
<s>1. <person>Abel Gudeta</person> (<country>Ethiopia</country>) 12:54.18</s>
<s>2. <person>Mercy Jeptarus</person> (<country>Kenya</country>) 3:57.60</s>
<s>3. <person>KEMAR ROLLESTON</person> (<country>BAHAMAS</country>) 44.62</s>
<s>Long jump: 1. <person>Yunier Cabezas</person> (<country>Cuba</country>) <quantity>8.31 metres</quantity></s>
<s>Relay: 1. <country>Britain</country> 37.88 2. <country>Trinidad and Tobago</country> 38.04 3. <country>Brazil</country> 38.20</s>
<s>HEAT 3 (FIRST TWO QUALIFY)</s>
<s><event>Diamond League</event>, <city>Zurich</city> - leading results</s>
<s>Disqualified: <person>Youssef Benhaddi</person> (<country>Morocco</country>)</s>
<s><country>NETHERLANDS</country> 4 2 3 9</s>
<s>Gold Silver Bronze Total</s>
<s>8. <person>Moses Chemutwo</person> (<country>Uganda</country>) 2:08:41 PB</s>
<s><event>BUNDESLIGA</event> RESULTS</s>
<s><event>Coppa Italia</event> draw: <team>Sassuolo</team> v <team>Palermo</team></s>
<s><team>GRIMSBY</team> 2 <team>WALSALL</team> 2</s>
<s><team>Nacional</team> 15 9 4 2 27 12 31</s>
<s><team>Raja Casablanca</team> 1 <team>Esperance</team> 1 (agg 2-3)</s>
<s><team>Hearts</team> v <team>Dundee United</team> - postponed</s>
<s>Sent off: <person>Zielak</person> (<team>Gornik Zabrze</team>) 64</s>
<s><team>ADELAIDE</team> 3 <team>WELLINGTON</team> 1</s>
<s><team>Luton</team> deducted four points</s>
<s>Tabulated under played, won, lost, tied, no result, points</s>
<s><team>Lahore</team> 176-5 (<person>Zaman Tariq</person> 71), <team>Multan</team> 158 all out</s>
<s><team>Bordeaux</team> 27 <team>Pau</team> 9</s>
<s>Friendly internationals</s>
<s><team>Bristol City</team> lost their way once <person>Tolhurst</person> limped off.</s>
<s><team>Nice</team> deny approach for <person>Kouadjo</person></s>
<s><team>Reading</team> have until <date>Friday</date> to find a buyer.</s>
<s><person>Szalkai</person> scored against his old club as <team>Debrecen</team> won at last.</s>
<s>The <team>Canucks</team> killed off seven penalties to beat <team>Colorado</team>.</s>
<s><person>Wetherall</person> century puts <team>Lancashire</team> in charge</s>
<s><team>Hamburg</team> missed promotion by a point, and <person>Reinholt</person> resigned that <time>evening</time>.</s>
<s><team>SPARTA PRAGUE</team> 2 <team>LIBEREC</team> 0</s>
<s><team>BLACKPOOL</team> 29 12 7 10 41 37 43</s>
<s><team>TAMPA BAY</team> AT <team>BALTIMORE</team></s>
<s><person>D. MUNRAITH</person> B <person>SEALES</person> 41</s>
<s>9. <person>ANOUK VERSTEEG</person> (<country>NETHERLANDS</country>) 1:15.02</s>
<s><team>Elche</team> 1 <team>Levante</team> 1</s>
<s><team>Salernitana</team> 21 3 6 12 19 40 15</s>
<s><team>Derbyshire</team> v <team>Worcestershire</team>, <city>Chesterfield</city> (<time>11am</time>)</s>
<s>SEMI-FINAL: <country>EGYPT</country> V <country>IVORY COAST</country></s>
<s><team>Connacht</team> 14 <team>Ospreys</team> 20 (ht 7-10)</s>
</corpus>
