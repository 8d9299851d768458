<corpus>
<s><company>Halvorsen Marine ASA</company> swung to a loss of <money>212 million crowns</money> in <date>the second quarter</date> after two of its tankers were laid up.</s>
<s>Revenue at the bakery chain rose <percent>6.4 percent</percent> from <date>a year earlier</date>, helped by dearer sandwiches.</s>
<s>"Nobody wants to be short going into <date>the weekend</date>," said <person>Priya Raghunathan</person>, a strategist at <company>Nomura</company> in <city>Singapore</city>.</s>
<s><company>Siemens</company> wins <money>900 mln euro</money> tram order from <city>Lisbon</city></s>
<s>The <organization>Bank of Canada</organization> left borrowing costs alone on <date>Wednesday</date> but dropped its promise of patience.</s>
<s>Copper for delivery in <date>three months</date> slipped <percent>0.8%</percent> to <money>$8,412</money> by <time>1105 GMT</time>.</s>
<s>CONSOLIDATED STATEMENT OF CASH FLOWS</s>
<s>Shares of <company>Pfizer</company> fell after a study found that <drug>Paxlovid</drug> did little for younger patients.</s>
<s><person>Lindqvist</person>, <date>58</date>, will hand over to finance chief <person>Amara Diallo</person> on <date>Jan. 1</date>.</s>
<s><country>Brazil</country> shipped <quantity>3.1 million tonnes</quantity> of sugar in <date>August</date>, the growers' group <organization>Unica</organization> said.</s>
<s><company>Rio Tinto</company> 4,812 +37 <percent>+0.77%</percent></s>
<s><company>Vodafone</company> 71.20 -0.84 <percent>-1.17%</percent></s>
<s>Stock Bid Ask Last Volume</s>
<s><nationality>GERMAN</nationality> FACTORY ORDERS SLUMP <percent>4.2 PCT</percent> IN <date>MARCH</date></s>
<s>Traders said the central bank had sold <money>at least $400 million</money> to steady the rupee.</s>
<s><city>Denver</city>-based <company>Copperline Resources Inc.</company> agreed to buy its smaller rival for <money>$17.50</money> a share in cash.</s>
<s><company>Moody's</company> cut its outlook on <country>Kenya</country> to negative, citing a wall of repayments due in <date>2027</date>.</s>
<s>The yield on the <date>10-year</date> bond climbed to <percent>4.31%</percent>, its highest since <date>November</date>.</s>
<s><company>Apple</company> sold fewer <product>iPhone 15</product> handsets in <country>China</country> than it had hoped, two suppliers said.</s>
<s>Margins were thin, and management knew it.</s>
<s><organization>Federal Reserve</organization> Governor <person>Alan Prewitt</person> told bankers in <city>Omaha</city> that he could live with <percent>3 percent</percent> inflation for <date>a few more months</date>.</s>
<s>Net profit <money>48.2 mln euros</money> vs <money>39.7 mln euros</money></s>
<s><company>Kobayashi Precision Co</company> raises <date>full-year</date> forecast on weak yen</s>
<s>Wheat rallied in <city>Chicago</city> as frost spread across <place>Kansas</place> and northern <place>Oklahoma</place>.</s>
<s><organization>OPEC</organization> ministers meeting in <city>Vienna</city> could not agree how to share a cut of <quantity>800,000 barrels</quantity> a day.</s>
<s>Outlook and Key Risks</s>
<s><company>Unilever</company>'s ice cream arm grew by <percent>just 1%</percent> during a wet <nationality>European</nationality> summer.</s>
<s>The retailer, founded in <date>1962</date> by <person>Edith Marchbanks</person>, has 340 shops and debts of <money>£610m</money>.</s>
<s><city>TOKYO</city>, <date>Feb 12</date> - Exporters led stocks higher on <date>Tuesday</date> as the dollar pushed past <money>150 yen</money>.</s>
<s><company>Deutsche Bank</company> downgraded <company>Aldermoor Plc</company> to "hold" and trimmed its target to <money>420 pence</money>.</s>
<s>Gold was little changed at <money>$1,934.60</money> an ounce.</s>
<s>Regulators at the <organization>Securities and Exchange Commission</organization> have asked <company>Verity Labs</company> how it books subscriptions.</s>
<s>"We got the timing wrong," <person>Castellanos</person> told analysts on a call that lasted <time>nearly two hours</time>.</s>
<s><company>AIRBUS</company> DELIVERS 61 JETS IN <date>MAY</date>, KEEPS TARGET</s>
<s>Advancers outnumbered decliners by 412 to 288, with 97 unchanged.</s>
<s><company>Banco del Litoral SA</company> set aside <money>3.4 billion pesos</money> for bad loans to farmers.</s>
<s>A strike by the <organization>United Auto Workers</organization> has halted output of the <product>Ford Bronco</product> at a plant in <place>Michigan</place>.</s>
<s>The <organization>IMF</organization> expects <country>Egypt</country>'s economy to expand <percent>about 4%</percent> in <date>fiscal 2025</date>.</s>
<s>Cocoa arrivals at <city>Abidjan</city> totalled <quantity>41,000 tonnes</quantity> in <date>the week to Dec. 8</date>.</s>
<s><company>Nestle</company> names <person>Corinne Vauthier</person> to head pet food unit</s>
<s>Figures are unaudited and may not add up because of rounding.</s>
<s><company>Samsung Electronics</company> and <company>SK Hynix</company> together accounted for half of turnover in <city>Seoul</city>.</s>
<s>Trading on the <organization>Nairobi Securities Exchange</organization> was suspended for <time>40 minutes</time> by a power cut.</s>
<s><company>Oakhurst Capital LLC</company> disclosed a <percent>7.9%</percent> stake and demanded three board seats.</s>
<s><date>Q3</date> EPS <money>$1.12</money> vs <money>94 cents</money></s>
<s>The <organization>ECB</organization> will publish its decision at <time>1:15 p.m.</time>, followed by a news conference in <city>Frankfurt</city>.</s>
<s><nationality>Swiss</nationality> watch exports to <place>Asia</place> have fallen for <date>five straight months</date>.</s>
<s><company>Petrobras</company> found light oil <quantity>180 km</quantity> off the coast of <place>Sergipe</place>.</s>
<s>Top Gainers and Losers</s>
<s>Creditors of <company>Skylark Airways</company> will recover <money>roughly 12 cents</money> on the dollar, administrator <person>Neil Fothergill</person> estimated.</s>
<s><company>Toyota</company> is recalling 84,000 <product>Corolla</product> sedans built between <date>2019</date> and <date>2021</date>.</s>
<s>Insurers face claims of <money>up to $6 billion</money> from <event>Hurricane Delphine</event>, <company>Munich Re</company> said.</s>
<s>The dividend of <money>EUR 0.85</money> is payable on <date>14 May 2018</date>.</s>
<s>Dealers in <city>Mumbai</city> reported thin business ahead of <event>Diwali</event>.</s>
<s><company>Zhenghai Battery Co Ltd</company> will build a factory near <city>Debrecen</city>, its first outside <country>China</country>.</s>
<s>"It's a relief rally, nothing more," one fund manager said.</s>
<s><company>Novo Nordisk</company> cannot make enough <drug>Wegovy</drug> to meet demand from people with <condition>obesity</condition>.</s>
<s><company>BHP</company> <money>A$44.10</money> up <money>32 cents</money></s>
<s><company>Telstra</company> <money>A$3.92</money> down <money>4 cents</money></s>
<s>Economists polled by <company>Bloomberg</company> had pencilled in a rise of <percent>0.3%</percent>.</s>
<s>Under <person>Nakagawa</person>, the brewer sold its hotels and bought distilleries in <place>Scotland</place> and <place>Kentucky</place>.</s>
<s>MONEY MARKET RATES</s>
<s>House prices in <city>Auckland</city> are <percent>14 per cent</percent> below their <date>2021</date> peak.</s>
<s><company>Marlowe &amp; Finch</company>, the auditor, resigned <date>last week</date> without giving a reason.</s>
<s><company>Maersk</company> is sending ships around <place>Africa</place> rather than through the <place>Suez Canal</place>, adding <date>ten days</date> to each voyage.</s>
<s><nationality>Indonesian</nationality> palm oil stocks seen at <date>two-year</date> low</s>
<s>The offer, which expires at <time>midnight</time> on <date>June 30</date>, values the company at <money>C$2.3 billion</money>.</s>
<s><person>Oyelaran</person> started the payments firm in a <city>Lagos</city> garage with <money>$8,000</money> borrowed from an aunt.</s>
<s><company>Goldman Sachs</company> and <company>BNP Paribas</company> are running the sale.</s>
<s>Operating Income Before Depreciation</s>
<s><country>Chile</country>'s state miner <company>Codelco</company> blamed falling ore grades.</s>
<s>In <date>the first nine months of 2016</date>, the group burned through <money>SEK 740 million</money>.</s>
<s>The <organization>Reserve Bank of Australia</organization> surprised almost everyone <date>today</date>.</s>
<s><company>TESLA</company> SHARES DOWN <percent>6 PCT</percent> BEFORE THE BELL</s>
<s>Coffee growers in <place>Minas Gerais</place> got <quantity>45 mm</quantity> of rain over <date>the past week</date>, too late for the early flowering.</s>
<s><company>Grupo Almendra</company> said talks with <company>Carrefour</company> had ended.</s>
<s>Inventories are bloated, orders are soft and freight is no longer cheap.</s>
<s>Analyst <person>J. P. Whitcombe</person> called the guidance "heroic".</s>
<s>The <organization>Treasury</organization> will auction <money>$42 billion</money> of <date>seven-year</date> notes on <date>Thursday</date>.</s>
<s>52-Week High Low Close Change</s>
<s>A pipeline carrying <quantity>12 billion cubic metres</quantity> of gas from <country>Algeria</country> to <country>Italy</country> reopened <time>this morning</time>.</s>
<s><company>Infosys</company> beats estimates, to hire 20,000</s>
<s>The <organization>Confederation of British Industry</organization> wants the levy scrapped before <date>April</date>.</s>
<s><company>Lumen Dairy Cooperative</company> pays farmers <money>38 cents</money> a litre, down from <money>46 cents</money> <date>last autumn</date>.</s>
<s>By <time>noon</time> the index had given back all its gains.</s>
<s><person>Haddad</person> and <person>Brennan</person> each sold shares worth <money>more than $3 million</money>, filings show.</s>
<s>Speaking at the <event>World Economic Forum</event> in <city>Davos</city>, the <nationality>Nigerian</nationality> minister ruled out a devaluation.</s>
<s><company>Volkswagen AG</company> will idle its <city>Emden</city> plant for <date>two weeks</date>.</s>
<s>Corn <date>Dec</date> 476.00 down 2.25</s>
<s>The <organization>Financial Times</organization> reported on <date>Sunday</date> that <company>Blackstone</company> was weighing a bid.</s>
<s><company>Kestrel Biosciences</company> lost two-thirds of its value when its <condition>psoriasis</condition> pill failed a late-stage trial.</s>
<s>Notes to the Financial Statements</s>
<s>Remittances to the <country>Philippines</country> reached a record <money>$3.3 billion</money> in <date>December</date>.</s>
<s>"<nationality>Japanese</nationality> buyers have simply vanished," said <person>Marit Aasen</person>, who sells salmon from <city>Bergen</city>.</s>
<s><company>Amazon</company> has leased a <quantity>600,000 square foot</quantity> warehouse on the edge of <city>Leeds</city>.</s>
<s>Rouble firms as tax payments loom</s>
<s><company>Anadolu Cam AS</company> expects exports to make up <percent>60 percent</percent> of sales by <date>the end of next year</date>.</s>
<s>It was the bank's third profit warning in <date>18 months</date>.</s>
<s><company>HSBC</company> TO SELL <nationality>GREEK</nationality> BRANCHES - SOURCE</s>
<s><country>Zambia</country> and its bondholders are close to a deal, Finance Minister <person>Chanda Mulenga</person> said.</s>
<s>Shareholders of <company>Van Daalen NV</company> approved the merger at a stormy meeting in <city>Utrecht</city>.</s>
<s>All prices are indicative and subject to change.</s>
<s><company>Microsoft</company> will raise the price of <product>Office 365</product> by <percent>as much as 15%</percent> from <date>March 1</date>.</s>
<s>The smelter can turn out <quantity>360,000 tons</quantity> of aluminium but has run at half that since <date>the 2010s</date>.</s>
<s><person>Szabo</person>, a former <company>McKinsey</company> partner, has never run a factory.</s>
<s><country>India</country> bans onion exports until <date>end-March</date></s>
<s><company>Alibaba</company> 82.45 84.10 81.90 83.77</s>
<s><company>Pemberton Hldgs</company> 12.06 12.30 11.88 11.91</s>
<s>Stocks held in <organization>London Metal Exchange</organization> warehouses dropped by <quantity>2,750 tonnes</quantity>.</s>
<s>Neither <company>Chevron</company> nor its partner <company>Sonangol</company> would comment.</s>
<s>WHAT TO WATCH</s>
<s>A <place>Delaware</place> judge has given <company>Redfern Outdoor Corp.</company> until <date>Friday</date> to find a buyer.</s>
<s>Tourism brought <country>Croatia</country> <money>some 11 billion euros</money> <date>last year</date>, much of it spent by <nationality>Germans</nationality> and <nationality>Austrians</nationality>.</s>
<s><company>Ryanair</company> carried 14.2 million passengers in <date>October</date> and filled <percent>93%</percent> of its seats.</s>
<s>"If <city>Beijing</city> blinks, iron ore goes back to <money>$130</money>," <person>Tan Wei Ming</person> wrote in a note.</s>
<s>Chipmakers drag <place>Wall Street</place> lower; <company>Nvidia</company> slides</s>
<s><company>Al Noor Cement</company> of <country>Oman</country> posted flat <date>annual</date> earnings.</s>
<s>Minutes from the <organization>Bank of England</organization> showed that <person>Harriet Coyle</person> was alone in voting for a cut.</s>
<s>Total Liabilities and Equity 18,440 17,902</s>
<s>The <organization>International Energy Agency</organization> sees demand levelling off before <date>2030</date>.</s>
<s>Since <date>the start of the year</date>, <company>Quillon Software</company> has shed 900 jobs and two chairmen.</s>
<s><company>Heineken</company> blamed <nationality>Vietnamese</nationality> drink-driving rules for a <percent>9 pct</percent> drop in volumes.</s>
<s>Cattle futures ended mixed.</s>
<s>Billionaire <person>Rustam Yusupov</person> is selling his holding in <company>Uralkhim Trans</company> to managers.</s>
<s><country>S.Africa</country> mine union <organization>NUM</organization> rejects <percent>5.5 pct</percent> wage offer</s>
<s><company>Walmart</company> said shoppers were trading down to smaller packs toward <date>the end of the month</date>.</s>
<s>Fixed Income, Currencies and Commodities</s>
<s>The startup raised <money>$45M</money> in a round led by <company>Sequoia Capital</company>.</s>
<s><person>Dubois-Laurent</person> denied that <company>AXA</company> had been approached.</s>
<s>Orders for the <product>737 MAX</product> gave <company>Boeing</company> its best showing at the <event>Paris Air Show</event> in <date>a decade</date>.</s>
<s><country>Argentina</country> owes the <organization>World Bank</organization> <money>USD 310 million</money> <date>this month</date>.</s>
<s><company>Fitch</company> affirms <company>Baltika Energia</company> at BBB-, outlook stable</s>
<s>Markets in <country>Thailand</country> and <country>Malaysia</country> were shut for a holiday.</s>
<s><company>Shell</company> took a charge of <money>$1.7bn</money> on its refinery in <city>Rotterdam</city>.</s>
<s>Mortgage approvals rose for a fourth time, to 61,300.</s>
<s>The <organization>FDA</organization> cleared a generic form of <drug>apixaban</drug> made by <company>Sunveda Pharma Ltd</company>.</s>
<s><person>Kim Hae-won</person>, an economist at <organization>Yonsei University</organization>, doubts the stimulus will be spent.</s>
<s>DIVIDENDS DECLARED</s>
<s><company>Northgate Bancorp</company> <date>quarterly</date> <money>22 cts</money> payable <date>Sept 15</date></s>
<s>Buyers from <country>Jordan</country> passed on all offers in a tender for <quantity>120,000 tonnes</quantity> of barley.</s>
<s><company>Netflix</company> credited the second season of <work>Harbour Lights</work> for a jump in subscribers across <place>Latin America</place>.</s>
<s>The peso has lost almost a fifth of its value since the election.</s>
<s>Chairwoman <person>Beatriz Salgado</person> said the payout was safe "for as far ahead as I can see".</s>
<s><company>Tata Steel</company> reported a net profit of <money>Rs 920 crore</money> for <date>the three months ended June 30</date>.</s>
<s>Please see the Important Disclosures at the end of this report.</s>
<s>The <organization>People's Bank of China</organization> drained <money>80 billion yuan</money> from the money market <time>overnight</time>.</s>
<s>Once the darling of <place>Silicon Valley</place>, <company>Hoverly</company> is now worth less than its office furniture.</s>
<s><nationality>Dutch</nationality> consumer confidence improves slightly in <date>July</date></s>
<s><company>Glencore</company> rose <percent>2.1 percent</percent>, <company>Anglo American</company> added <percent>1.4 percent</percent> and <company>Barclays</company> was flat.</s>
<s>Output from the <place>North Sea</place> field has dwindled to <quantity>9,000 barrels</quantity> per day.</s>
<s>Mr <person>Achterberg</person> received a bonus of <money>€1.2 million</money> despite the loss.</s>
<s><country>Hungary</country> sells <money>60 bln forints</money> of bills, yield rises</s>
<s><company>Intel</company> has delayed its <place>Ohio</place> plant until <date>2028</date>.</s>
<s>Rubber futures closed higher in <city>Osaka</city>.</s>
<s>"The consumer is tired," <person>Gwen Ashdown</person> of <company>UBS</company> said.</s>
<s><company>RENAULT</company> <date>H1</date> SALES UP <percent>3.7 PCT</percent></s>
<s>The <organization>Swiss National Bank</organization> declined to comment on the franc.</s>
<s>Earnings Per Share, Diluted</s>
<s><company>Cobalt Ridge Mining</company> poured <quantity>41,000 ounces</quantity> of gold in <country>Burkina Faso</country> <date>last quarter</date>.</s>
<s><person>Iyer</person> expects two more cuts by <date>Christmas</date>.</s>
<s><company>Philips</company> 24.18 -0.32</s>
<s><company>ASML</company> 688.40 +9.10</s>
<s><nationality>Irish</nationality> exports hit by drug slowdown</s>
<s>The <organization>Federal Trade Commission</organization> sued to stop <company>Granary Markets</company> from buying 112 stores.</s>
<s>Volume was light at 310 million shares.</s>
<s><company>Qantas</company> will pay <money>A$120 million</money> to settle the case.</s>
<s>Founder <person>Henrik Dahlgaard</person> still controls <percent>51 percent</percent> of the votes.</s>
<s><country>Qatar</country> has signed a <date>27-year</date> gas contract with <company>Sinopec</company>.</s>
<s>FOREIGN EXCHANGE CROSS RATES</s>
<s><company>Wexcombe Water</company> was rescued by its lenders <time>late last night</time>.</s>
<s>The <organization>OECD</organization> urged <city>Rome</city> to raise the pension age.</s>
<s><company>Uber</company> posts first <date>annual</date> profit</s>
<s>Costs at <company>Pacifico Cementos</company> rose faster than prices, <person>Arriaga</person> conceded.</s>
<s>Payrolls grew by 187,000 in <date>April</date>, the <organization>Labor Department</organization> said.</s>
<s>Same-Store Sales by Region</s>
<s><company>Hyundai Motor</company> will spend <money>2 trillion won</money> retooling in <city>Ulsan</city>.</s>
<s>A cargo of <quantity>65,000 tonnes</quantity> of <nationality>Ukrainian</nationality> maize was sold to <country>Tunisia</country>.</s>
<s>Lenders including <company>ING</company> and <company>Santander</company> have waived the covenant until <date>mid-2024</date>.</s>
<s><company>Brandt &amp; Söhne KG</company> filed for insolvency in <city>Stuttgart</city> after <date>140 years</date> in business.</s>
<s><country>VIETNAM</country> RICE PRICES AT <date>THREE-MONTH</date> HIGH</s>
<s><person>Moreau</person> joins from <company>Danone</company>, where she ran the water division.</s>
<s>The shares begin trading on the <organization>New York Stock Exchange</organization> <date>tomorrow</date> at <money>$21</money>.</s>
<s><company>Google</company> and <company>Meta</company> take <percent>nearly 70%</percent> of such advertising.</s>
<s>Sales 1,204 1,156 Pretax 88 91</s>
<s><company>Ironbark Pty Ltd</company> has until <date>Friday</date> to match the offer.</s>
<s>Crude stocks at <city>Cushing</city> fell by <quantity>1.9 million barrels</quantity>.</s>
<s><company>Nintendo</company> cuts <product>Switch</product> forecast</s>
<s>Demand from <place>Europe</place> has been feeble <date>all year</date>.</s>
<s><company>Zephyr Telecom</company>'s debt stood at <money>5.6 billion rand</money> on <date>31 December</date>.</s>
<s>Mergers and Acquisitions Roundup</s>
<s><person>Osei</person> said the <nationality>Ghanaian</nationality> unit would break even within <date>twelve months</date>.</s>
<s><company>Lidl</company> is raising hourly pay to <money>£12.40</money>.</s>
<s><company>Caterpillar</company>, often read as a barometer, lost <percent>3.4 percent</percent>.</s>
<s>Buyback of <money>$750m</money> lifts <company>Norcastle</company></s>
<s>The rig is drilling at <quantity>3,200 metres</quantity> in the <place>Gulf of Guinea</place>.</s>
<s>Steelmakers want <city>Brussels</city> to act on cheap imports, lobby group <organization>Eurofer</organization> said.</s>
<s><country>Peru</country> inflation slows to <percent>2.9 pct</percent> in <date>June</date></s>
<s>The books closed at <time>3 p.m.</time>, four times covered.</s>
<s><company>Roche</company> is paying <money>CHF 1.1 billion</money> for an experimental <condition>lupus</condition> treatment.</s>
<s><company>Veltrix</company> raised its forecast for <date>fiscal 2019</date> after sales of warehouse scanners rose <percent>14 percent</percent> in <date>the third quarter</date>.</s>
<s><company>Norvane</company> profit beats forecasts, shares jump</s>
<s>"The dividend looks safe for now," said <person>Henrik Aalto</person>, an analyst at <company>Carnegie</company> in <city>Stockholm</city>, who rates the stock a hold.</s>
<s><company>Fitch</company> lowered <company>Andesur SA</company> to junk on <date>Tuesday</date>, citing <money>$1.3 billion</money> of bonds that fall due <date>next year</date>.</s>
<s><company>BHP</company> 44.18 -0.52 <percent>-1.16%</percent></s>
<s>Brent crude settled <money>64 cents</money> higher at <money>$81.20</money> after a storm shut loading terminals on the <place>Black Sea</place>.</s>
<s><company>Maersk</company> will send its ships around the <place>Cape of Good Hope</place> until <date>March</date>, adding <date>about ten days</date> to each voyage.</s>
<s>TOP GAINERS AND LOSERS</s>
<s><country>Indonesia</country> sold <money>$2 billion</money> of <date>five-year</date> notes at a yield of <percent>4.85%</percent>, drawing orders for three times that amount.</s>
<s><company>Okabe Precision Co.</company> tumbled <percent>9.2 percent</percent> in <city>Tokyo</city> after <company>Daiwa Securities</company> told clients that orders had peaked.</s>
<s><company>Zentara</company> to cut 1,200 jobs, close <city>Leeds</city> plant</s>
<s>The <city>Oslo</city>-based driller has lost money in each of <date>the past six quarters</date> and owes its banks <money>more than $700 million</money>.</s>
<s><person>Desrosiers</person> of <company>RBC Capital Markets</company> trimmed his price target to <money>C$52</money>, saying the merger savings would come late.</s>
<s><country>Ivory Coast</country> ports received <quantity>41,000 tonnes</quantity> of cocoa <date>last week</date>, exporters estimated, down <percent>18%</percent> on poor rains.</s>
<s><company>ABB</company> wins <money>$240 mln</money> grid order in <country>Chile</country></s>
<s>Gold eased to <money>$1,912</money> by <time>1430 GMT</time> as traders waited for minutes of the <organization>Fed</organization>'s <date>July</date> meeting.</s>
<s><company>Unilever</company> 3,904 +21 <percent>+0.54%</percent></s>
<s><company>S&amp;P</company> put <company>Corvexa</company> on watch for a downgrade after the chemicals maker agreed to buy a <nationality>Belgian</nationality> rival with borrowed money.</s>
<s><date>Daily</date> earnings for capesize vessels fell to <money>$11,400</money>, the lowest since <date>February</date>, the <organization>Baltic Exchange</organization> said.</s>
<s><company>Quillon</company> names <person>Adaeze Nwosu</person> finance chief</s>
<s>The <organization>ECB</organization> is likely to cut rates twice more <date>this year</date>, economists at <company>Berenberg</company> wrote in a note on <date>Friday</date>.</s>
<s><company>Hanbit Heavy Industries</company> won an order worth <money>1.1 trillion won</money> for four gas carriers, to be delivered by <date>late 2027</date>.</s>
<s>Company Price Change Volume</s>
<s><company>Brightmoor Inc.</company> will buy back <money>up to $500 million</money> of its stock over <date>the next two years</date>, the retailer said.</s>
<s><company>Glencore</company> trims zinc output target</s>
<s>Wheat futures in <city>Chicago</city> rose for <date>a fourth day</date> as frost threatened crops in <place>Kansas</place> and <place>Oklahoma</place>.</s>
<s><company>Ostrava Steelworks AS</company> missed a coupon payment of <money>14 million euros</money> on <date>Oct. 15</date> and has <date>30 days</date> to make it good.</s>
<s>"We see no recovery in freight before <date>the second half</date>," <person>Tan Boon Keat</person> of <company>DBS Vickers</company> said.</s>
<s><company>SAP</company> 128.44 +1.96 <percent>+1.55%</percent></s>
<s><company>Lumico</company>, which makes lighting for greenhouses, priced its offering at <money>$19</money> a share, valuing it at <money>about $2.4 billion</money>.</s>
<s><organization>OPEC</organization> output fell by <quantity>310,000 barrels</quantity> in <date>May</date>, mostly because of pipeline sabotage in <country>Nigeria</country>, a survey found.</s>
<s><company>TGX</company> swings to <date>quarterly</date> loss on writedown</s>
<s>The spread between <nationality>Italian</nationality> and <nationality>German</nationality> <date>10-year</date> bonds widened to its largest since <date>2020</date> after <city>Rome</city> raised its deficit target.</s>
<s>Trading was thin, and dealers cautioned against reading much into the move.</s>
<s><company>Jefferies</company> analyst <person>Rebecca Stoltz</person> said <company>Nimbix</company> was losing large customers faster than it could sign small ones.</s>
<s><company>Petrobras</company> finds gas off <country>Colombia</country></s>
<s>Iron ore stocks at <nationality>Chinese</nationality> ports swelled to <quantity>148 million tonnes</quantity> as mills in <place>Hebei</place> idled furnaces for <date>a second week</date>.</s>
<s><company>Marisco Foods</company> reported <date>annual</date> revenue of <money>612 million euros</money>, with <percent>nearly 70 percent</percent> coming from outside <country>Portugal</country>.</s>
<s><company>Toyota</company> 2,655 -18 <percent>-0.67%</percent></s>
<s>The <organization>Securities and Exchange Commission</organization> accused <person>Warren Tibbets</person> of inflating sales at <company>Axiomed</company> for <date>three years</date>.</s>
<s>A tanker chartered by <company>Vitol</company> ran aground in the <place>Suez Canal</place> at <time>6:40 a.m.</time>, holding up 23 ships.</s>
<s><company>Dravik</company> shares halted pending statement</s>
<s>Same-store sales at <company>Hobb's Pantry</company> grew <percent>2.1%</percent> in <date>the 13 weeks</date> to <date>Dec. 28</date>, slower than analysts had expected.</s>
<s><person>Moreau-Diop</person>, who founded the company in <date>2006</date>, sold a <percent>4 percent</percent> stake through <company>BNP Paribas</company> <time>overnight</time>.</s>
<s><company>ENI</company> lifts buyback as cash flow climbs</s>
<s>Arabica coffee hit a <date>seven-month</date> high after growers in <place>Minas Gerais</place> reported that drought had shrivelled the beans.</s>
<s><company>Kestrel Air</company> has hedged <percent>60 percent</percent> of its fuel for <date>the coming winter</date> and will take six <product>A321neo</product> jets from <company>Airbus</company>.</s>
<s>FIGURES IN MILLIONS EXCEPT PER SHARE DATA</s>
<s><company>UBS</company> and <company>Barclays</company> are arranging a <money>750 million euro</money> loan to pay for the takeover, two bankers said.</s>
<s>Operating profit <money>1.84 bln rand</money> vs <money>1.52 bln rand</money></s>
<s><company>Genovia</company> lost half its value on <date>Monday</date> after its <condition>psoriasis</condition> pill did no better than <drug>methotrexate</drug> in a trial.</s>
<s>Container traffic through <city>Rotterdam</city> shrank <percent>5.5 percent</percent> in <date>the first nine months</date>, reflecting the loss of <nationality>Russian</nationality> cargo.</s>
<s>"It's a relief rally and nothing more," said <person>Gustavo Pellegrino</person>, head of equities at <company>XP Investimentos</company> in <city>Sao Paulo</city>.</s>
<s><company>Nestle</company> 97.12 -0.30 <percent>-0.31%</percent></s>
<s>The <organization>Reserve Bank of Australia</organization> held its cash rate at <percent>4.1%</percent>, and <date>three-year</date> bond futures rose after the decision.</s>
<s><company>Zambezi Copper Corp</company> expects to produce <quantity>85,000 tonnes</quantity> in <date>2026</date>, provided that power rationing ends by <date>June</date>.</s>
<s><company>NXP</company> sees weak car chip demand into <date>spring</date></s>
<s>Creditors of <company>Huaxin Properties</company> rejected an offer to swap <money>$4.6 billion</money> of defaulted notes for shares and <date>eight-year</date> paper.</s>
<s><company>Morgan Stanley</company> cut <nationality>European</nationality> airlines to underweight, arguing that fares had risen as far as passengers would bear.</s>
<s><company>Finwick</company>, a <city>Dublin</city> payments firm, turned its first profit in <date>the quarter</date> ended <date>Sept. 30</date>.</s>
<s>Palm oil fell <percent>1.9 percent</percent> to <money>3,740 ringgit</money> as <nationality>Malaysian</nationality> inventories rose for <date>the fifth straight month</date>.</s>
<s><company>Rendell</company> chief <person>Ian Cathcart</person> steps down after audit</s>
<s><company>CMA CGM</company> will add a surcharge of <money>$400</money> on each <quantity>40-foot</quantity> container shipped from <place>Asia</place> to <place>West Africa</place>.</s>
<s><person>Yamashiro</person> at <company>Mizuho</company> reckons the yen's slide will add <money>roughly 90 billion yen</money> to exporters' earnings <date>this quarter</date>.</s>
<s><company>AT&amp;T</company> 17.45 +0.08 <percent>+0.46%</percent></s>
<s><company>Baltika Timber OU</company> filed for protection from creditors in <city>Tallinn</city> after lumber prices halved in <date>less than a year</date>.</s>
<s>The <organization>Treasury</organization> will auction <money>$42 billion</money> of <date>seven-year</date> notes at <time>1 p.m.</time> on <date>Thursday</date>.</s>
<s><company>Ecovolt</company> recalls 30,000 home batteries</s>
<s>Premium income at <company>Sahel Assurances</company> rose <percent>11 percent</percent>, but flood claims in <country>Senegal</country> wiped out the gain.</s>
<s>The company gave no reason for the delay and did not return calls seeking comment.</s>
<s><company>MTN</company> and <company>Airtel Africa</company> both fell after the regulator in <city>Abuja</city> ordered them to disconnect unregistered lines.</s>
<s><company>Ardent Tankers Ltd.</company> sold two <date>15-year-old</date> vessels to a <nationality>Greek</nationality> buyer for <money>$61 million</money>, brokers at <company>Clarksons</company> said.</s>
<s><company>Sorvino</company> <date>H1</date> sales up <percent>8 pct</percent></s>
<s>Natural gas prices in <country>Britain</country> jumped <percent>as much as 12%</percent> when <company>Equinor</company> extended an outage until <date>mid-January</date>.</s>
<s><person>Khalid Al-Harthy</person>, chief executive of <company>Gulfline Cement</company>, said exports to <country>Iraq</country> had doubled in <date>recent months</date>.</s>
<s><company>Samsung Electronics</company> 71,300 +900 <percent>+1.28%</percent></s>
<s><company>DBRS</company> confirmed its rating on <place>Manitoba</place> but said the province's borrowing had outrun its revenue for <date>a decade</date>.</s>
<s><company>Wexley Holdings</company> declared an interim dividend of <money>7.5 pence</money>, payable on <date>14 November</date>, unchanged from <date>last year</date>.</s>
<s>Hedge fund <company>Greyhaven Capital</company> has built a <percent>6.2%</percent> stake in <company>Pomeroy Brands</company> and wants three seats on its board.</s>
<s><country>India</country> bought <quantity>1.2 million tons</quantity> of urea in a tender that closed <date>two days ago</date>, traders in <city>Dubai</city> said.</s>
<s>"Guidance was the problem, not the results," <company>Stifel</company>'s <person>Marcy Obuya</person> told clients after the stock sank in late trading.</s>
<s><company>Tekhnomash</company> postponed its eurobond after investors demanded <percent>more than 9 percent</percent>, a banker on the deal said on <date>Wednesday</date>.</s>
<s><company>Avanti Rail</company> gets <organization>EU</organization> nod for <nationality>Spanish</nationality> deal</s>
<s>Bunker fuel sales in <city>Fujairah</city> reached <quantity>690,000 cubic metres</quantity> in <date>April</date>, the most in <date>two years</date>.</s>
<s><company>Cloudmere</company>'s subscription revenue grew <percent>31%</percent>, though the <city>Austin</city> company still spends <money>$1.20</money> for every dollar it takes in.</s>
<s><company>BP</company> 468.35 -6.10 <percent>-1.29%</percent></s>
<s><company>Kepler Cheuvreux</company> started coverage of <company>Helvia AG</company> with a reduce rating and a target of <money>54 Swiss francs</money>.</s>
<s><company>Omnira</company> files for <city>New York</city> listing</s>
<s>Workers at <company>Codelco</company>'s smelter voted to strike from <date>Saturday</date>, rejecting a <percent>3.5 percent</percent> raise and a signing bonus.</s>
<s><company>PTT</company> posted a <percent>27%</percent> drop in <date>second-quarter</date> earnings as refining margins narrowed and the baht weakened.</s>
<s>Earnings per share <money>$1.07</money> vs <money>$0.94</money></s>
<s><person>Brannigan</person> said <company>Stonecrop</company> would sell its hotels in <place>Florida</place> and use the proceeds to repay debt by <date>year-end</date>.</s>
<s>Low water on the <place>Rhine</place> has forced barges to sail <percent>40 percent</percent> full, tripling the cost of moving diesel to <city>Basel</city>.</s>
<s><company>Yara</company> curbs output as gas costs bite</s>
<s><company>Citi</company> analysts led by <person>Anjali Deshmukh</person> estimate that the tariff would cut <company>Kovax</company>'s profit by <money>about $120 million</money>.</s>
<s>Past performance is not a reliable guide to future returns.</s>
<s><company>ICBC</company> 4.12 +0.03 <percent>+0.73%</percent></s>
<s>Bad loans at <company>Banco del Istmo</company> rose to <percent>4.4 percent</percent> of its book at <date>the end of March</date>, a filing showed.</s>
<s><company>Halcyra</company> soars on <organization>FDA</organization> approval</s>
<s>The <organization>U.S. Department of Agriculture</organization> lowered its soybean estimate for <country>Argentina</country> by <quantity>3 million tonnes</quantity>, more than the market expected.</s>
<s><company>Vantor GmbH</company>, family-owned since <date>the 1950s</date>, hired <company>Lazard</company> to find a buyer for its pumps division.</s>
<s>Nickel slid <percent>3%</percent> on the <company>London Metal Exchange</company>, and <person>Fergus Mallory</person> of <company>Marex</company> said funds were still selling.</s>
<s><company>IBM</company> buys <nationality>Israeli</nationality> security startup <company>Cyrelo</company></s>
<s><company>Tasman Dairy Group</company> cut the price it pays farmers to <money>NZ$7.25</money>, blaming weak demand in <country>China</country> over <date>the summer</date>.</s>
<s>The <date>30-year</date> gilt yielded <percent>4.62 percent</percent> at <time>0915 GMT</time>, little changed from <date>Tuesday</date>'s close.</s>
<s><company>JSW</company> plans to spend <money>190 billion rupees</money> on a mill in <place>Odisha</place>, its largest investment in <date>twelve years</date>.</s>
<s><person>Ekaterina Volodina</person> at <company>Renaissance Capital</company> called the payout stingy, given that <company>Uralex</company> has no debt.</s>
<s>Issuer Coupon Maturity Rating Yield</s>
<s><company>Medlane</company> cuts outlook for second time in <date>three months</date></s>
<s>Orders at <company>Fabbrica Lombarda SpA</company> fell <percent>16 percent</percent> in <date>January</date>, and the toolmaker has put 400 staff on short hours.</s>
<s><company>QatarEnergy</company> agreed to supply <quantity>1.5 million tonnes</quantity> of liquefied gas to <country>Bangladesh</country> under a <date>15-year</date> contract.</s>
<s><company>Peel Hunt</company> said the profit warning from <company>Dunmarrow</company>, its third since <date>Easter</date>, made a share sale all but certain.</s>
<s><company>Boeing</company> deliveries slip in <date>August</date></s>
<s><company>Arcwell Corp.</company> booked a <money>$210 million</money> charge to settle claims that its <product>SureHeat</product> boilers leaked, erasing <date>the year</date>'s profit.</s>
<s>Net interest margin <percent>2.91 pct</percent> vs <percent>3.04 pct</percent></s>
<s>The <organization>Competition Commission</organization> blocked <company>Karoo Retail</company>'s purchase of 80 pharmacies, saying prices in <place>Limpopo</place> would rise.</s>
<s><company>ZIM</company> and <company>Hapag-Lloyd</company> rallied as spot rates from <city>Shanghai</city> to <city>Los Angeles</city> topped <money>$5,000</money>.</s>
<s><company>Ibexa</company> bondholders hire advisers</s>
<s>"Banks have had <date>a very good year</date>, and it won't be repeated," said <person>Orhan Tezcan</person>, a fund manager at <company>Ak Portfoy</company>.</s>
<s><company>ING</company> 12.66 +0.21 <percent>+1.69%</percent></s>
<s><company>Sakura Living Inc</company> expects operating profit of <money>8.4 billion yen</money> for <date>the current financial year</date>, up from an earlier estimate.</s>
<s><country>Kazakhstan</country> will sell <percent>10 percent</percent> of its railway company in <date>the first half of 2026</date>, Deputy Minister <person>Yerlan Abenov</person> said.</s>
<s><company>GSK</company> settles patent suit with <company>Cipla</company></s>
<s><company>Macquarie</company> downgraded <company>Pilgara Lithium</company> to neutral after costs at its mine in <place>Western Australia</place> overran by <money>A$180 million</money>.</s>
<s>Crude stocks at <city>Cushing</city> fell by <quantity>2.3 million barrels</quantity> in <date>the latest week</date>, the <organization>EIA</organization> said.</s>
<s><company>Trevano</company> raises <money>$85 million</money> from <company>SoftBank</company>, others</s>
<s><company>Cedarline REIT</company> said <percent>19 percent</percent> of its offices in <city>San Francisco</city> stood empty, against <percent>6 percent</percent> <date>five years ago</date>.</s>
<s><person>Lindholm</person> told analysts on a <time>90-minute</time> call that <company>Nokia</company> was not the only customer to have delayed orders.</s>
<s><company>Tesco</company> 284.6 +3.2 <percent>+1.14%</percent></s>
<s>Insurers have doubled war premiums for ships entering the <place>Red Sea</place> since <date>November</date>, according to the broker <company>Marsh</company>.</s>
<s><company>Grupo Almendra SAB</company> sold <money>6 billion pesos</money> of green bonds due in <date>2031</date> to pay for solar roofs on its bakeries.</s>
<s><company>RWE</company> <date>nine-month</date> earnings top estimates</s>
<s><company>Polaris Seafood ASA</company> harvested <quantity>22,400 tonnes</quantity> of salmon, below the forecast of <person>Sindre Haukeland</person> at <company>Pareto Securities</company>.</s>
<s>CLOSING PRICES AND TURNOVER</s>
<s><company>Bexco</company> agrees to <money>$3.1 billion</money> buyout by <company>KKR</company></s>
<s>Advertising revenue at <company>Meridia Broadcasting</company> jumped during the <event>World Cup</event> but has fallen in each of <date>the three months</date> since.</s>
<s><company>CNOOC</company> started pumping from a field <quantity>180 km</quantity> off <place>Hainan</place>, <date>six weeks</date> ahead of schedule.</s>
<s><company>Infosys</company> 1,482.50 -22.35 <percent>-1.49%</percent></s>
<s>The cost of insuring <company>Credalis</company> debt against default hit a record <date>yesterday</date> after <company>KPMG</company> refused to sign its accounts.</s>
<s><nationality>Thai</nationality> rice was quoted at <money>$585</money>, up from <money>$570</money> <date>a week ago</date>, on fresh demand from the <country>Philippines</country>.</s>
<s><company>Juniper Mills</company> skips dividend, stock slumps</s>
<s><company>AMD</company> rose <percent>2.8%</percent> before the bell, while <company>Datacairn</company> dropped on a report that its largest client was leaving.</s>
<s>Shipowners scrapped only nine tankers in <date>2023</date>, the fewest in <date>more than three decades</date>, data from <company>Braemar</company> showed.</s>
<s><company>LVMH</company> sales growth slows in <country>Japan</country></s>
<s><company>Anatolia Glass AS</company> will raise <money>2.5 billion lira</money> in a rights issue underwritten by its founder, <person>Nazli Erkmen</person>.</s>
<s><date>Three-month</date> aluminium <money>$2,236</money> <percent>+0.4%</percent></s>
<s>Currency Bid Offer Previous</s>
<s><company>Wedbush</company> kept its outperform rating on <company>Playforge</company>, saying <work>Ember Kingdoms</work> had sold four million copies in <date>its first week</date>.</s>
<s><company>Trafigura</company> has leased tanks holding <quantity>900,000 barrels</quantity> in <city>Antwerp</city>, betting that diesel will be dearer by <date>December</date>.</s>
<s><company>Solvik</company> wins <nationality>Polish</nationality> wind farm contract</s>
<s><company>TSMC</company> 588.00 +7.00 <percent>+1.20%</percent></s>
<s><company>Fitch Ratings</company> said <nationality>Vietnamese</nationality> banks would need <money>as much as $10 billion</money> in new capital over <date>the next three years</date>.</s>
<s><person>Abellard</person> was dismissed by <company>Caribex</company> in <date>June 2014</date> after an unauthorised bet on sugar cost the trader <money>$33 million</money>.</s>
<s><company>KLM</company> to drop <city>Osaka</city> flights from <date>October</date></s>
<s>Platinum climbed <percent>2.2 percent</percent> after <company>Marikwa Mining</company> shut two shafts near <city>Rustenburg</city> following an underground fire.</s>
<s><company>Evermont Insurance Co</company> said <event>Hurricane Ian</event> would cost it <money>between $80 million and $95 million</money> before tax.</s>
<s><company>Ondeo</company> <date>Q4</date> loss narrows</s>
<s>"The order book is full until <date>2028</date>," said <person>Choi Hye-rin</person> at <company>Mirae Asset Securities</company>, "but the yards can't find welders."</s>
<s><company>Santander</company> 3.87 -0.05 <percent>-1.28%</percent></s>
<s>All prices are indicative and may be delayed.</s>
<s><company>Fennimore Software Inc</company> restated results for <date>fiscal 2012</date> after finding that salesmen had backdated contracts worth <money>$17 million</money>.</s>
<s><company>Alcoa</company> restarts idle potline in <place>Quebec</place></s>
<s>Drought has cut crossings of the <place>Panama Canal</place> to 24, and one gas shipper paid <money>nearly $4 million</money> to jump the queue.</s>
<s><company>Investec</company> analyst <person>Thandeka Moyo</person> said <company>Vukani</company>'s margins had been flattered by a one-off tax refund in <date>the prior period</date>.</s>
<s><company>DHL</company> raises parcel prices by <percent>5.9%</percent></s>
<s>Shares in <company>Rimau Plantations Bhd</company> have tripled since <date>the start of 2021</date>, outpacing every other stock in <city>Kuala Lumpur</city>.</s>
<s><company>Chevron</company> 154.02 +1.37 <percent>+0.90%</percent></s>
<s>The <organization>Bank of Korea</organization> will buy <money>3 trillion won</money> of government bonds on <date>Friday</date> to calm a market rattled by defaults.</s>
<s><company>Kwanza Telecom</company> debut flops in <city>Johannesburg</city></s>
<s><company>Oddo BHF</company> sees little upside in <company>Gravelle SA</company>, whose net debt has grown <percent>45 percent</percent> in <date>recent years</date>.</s>
<s>Coal exports from <city>Newcastle</city> were suspended for <time>36 hours</time> by heavy swells, leaving 41 vessels waiting offshore.</s>
<s>NOTES TO THE INTERIM ACCOUNTS</s>
<s><company>AIG</company> sells <nationality>Taiwanese</nationality> unit</s>
<s><company>Bellwether Foods LLC</company> is marketing <money>$425 million</money> of junk bonds at <percent>around 8.75%</percent>, with pricing expected <date>later this week</date>.</s>
<s><person>Rasmussen</person> said <company>Vestas</company> would not chase unprofitable orders, even if that meant losing ground in <place>Latin America</place>.</s>
<s><company>Roche</company> 251.90 -2.45 <percent>-0.96%</percent></s>
<s>Rubber stocks in <city>Qingdao</city> have fallen for <date>nine weeks</date> as tyre makers rebuild supplies ahead of the <date>Lunar New Year</date>.</s>
<s><company>Ryanair</company> traffic up <percent>9%</percent> in <date>July</date></s>
<s><company>Raymond James</company> lifted <company>Tidemark Bancorp</company> to strong buy, noting that deposits had steadied since <date>the spring</date>.</s>
<s><company>Caspian Freight JSC</company> ordered three ferries from a yard in <city>Baku</city> for <money>$114 million</money>, its chairman <person>Elnur Safarli</person> said.</s>
<s><company>Mobiq</company> loses licence appeal, to exit <country>Peru</country></s>
<s>Uranium has gained <percent>almost 50 percent</percent> over <date>the past twelve months</date>, prompting <company>Redrock Energy</company> to reopen a mine in <place>Utah</place>.</s>
</corpus>
